"""What each kind of sentence claims, checked on the whole match by its rules, and by none of the coach's own code.

A check is given a `Case`, and then the reason's values by name.
"""

from tests.coach.truths import melds, others, tavla, tricks

TRUTHS = melds.TRUTHS | others.TRUTHS | tavla.TRUTHS | tricks.TRUTHS
