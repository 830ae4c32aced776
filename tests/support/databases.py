"""Marks that choose the `engine` fixture's database."""

import pytest

on_both = pytest.mark.parametrize("engine", ["sqlite", "postgresql"], indirect=True)
on_postgres = pytest.mark.parametrize("engine", ["postgresql"], indirect=True)
