"""A deployment: the steps from the server as it is to the salon as it should be, and the way back from an upgrade."""

import re
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kahvehane.deploy import checks
from kahvehane.deploy.files import (
    CACHE,
    CADDY_RESTARTS,
    CADDYFILE,
    COMMAND,
    CURRENT,
    DATA,
    RELEASES,
    SERVICE,
    UNIT,
    USER,
    USERS,
    Site,
    changed_files,
)
from kahvehane.deploy.machine import DeployError, Machine
from kahvehane.deploy.release import Release, launcher_in
from kahvehane.store.folder import BACKUPS, DATABASE

START_SECONDS = 3600
"""A long past takes minutes to migrate. A release that fails is noticed at once."""
CERTIFICATE_SECONDS = 120
UPGRADE_BACKUPS_KEPT = 2
APT = ("apt-get", "-o", "DPkg::Lock::Timeout=600", "--yes", "--quiet")
"""A new server is often busy with its own updates."""


class Step(NamedTuple):
    words: str
    take: Callable[[], None]


class Deployment:
    def __init__(self, machine: Machine, site: Site, release: Release, say: Callable[[str], None]) -> None:
        self.host_link: str | None = None
        """The first host's link of a salon that this deployment has made."""
        self._machine, self._site, self._release, self._say = machine, site, release, say
        self._new = machine.path(RELEASES / release.name)
        current = machine.path(CURRENT)
        self._old = current.parent / current.readlink() if current.is_symlink() else None
        self._has_salon = machine.path(DATA / DATABASE).exists()

    def findings(self) -> list[checks.Finding]:
        machine = self._machine
        if found := list(checks.of_system(machine)):
            return found
        room = () if self._release.is_in(self._new) else checks.of_room(machine, self._release.size())
        return [*room, *checks.of_name(machine, self._site.domain), *checks.of_ports(machine, self._site)]

    def steps(self, first_host: str) -> Iterator[Step]:
        """The steps that are still to be taken, so a second run has none, and one that was cut short goes on."""
        machine, changed = self._machine, changed_files(self._site, self._machine)
        if not machine.path("/usr/bin/caddy").exists():
            yield Step("install Caddy, with apt", self._install_caddy)
        if USERS in changed or not all(machine.path(each).is_dir() for each in (DATA, CACHE)):
            yield Step(f"add the user {USER} by {USERS}, with {DATA} for the salon and {CACHE}", self._add_user)
        if not self._release.is_in(self._new):
            yield Step(f"copy this release to {RELEASES / self._release.name}", self._copy_release)
        if self._new != self._old:
            yield Step("compile the bots' kernels, which takes some minutes", self._warm)
        if not self._has_salon:
            yield Step(
                f"make the salon, and a link for its first host, {first_host}", lambda: self._appoint(first_host)
            )
        if self._old and self._new != self._old:
            words = f"stop {self._old.name}, back the salon up, and start this release; go back if it does not come up"
            yield Step(words, self._start)
        elif not self._old or changed.keys() & {SERVICE, COMMAND} or not machine.is_active(UNIT):
            yield Step(f"write {SERVICE} and {COMMAND}, and start the salon, now and at every boot", self._start)
        if self._closed_ports():
            yield Step("open ports 80 and 443 in the firewall, ufw", self._open_ports)
        if changed.keys() & {CADDYFILE, CADDY_RESTARTS} or not machine.is_active("caddy"):
            words = f"serve {self._site.domain} in {CADDYFILE}, and have Caddy restart after a crash"
            yield Step(f"{words}. Caddy accepts a certificate authority's terms for you", self._configure_caddy)

    def wait_for_certificate(self) -> None:
        domain = self._site.domain
        if not self._machine.wait_for(lambda: self._machine.https_answers(domain), CERTIFICATE_SECONDS):
            raise DeployError(
                f"the salon runs, but {domain} has no certificate yet. The name must lead to this server, and your "
                "provider's firewall must let ports 80 and 443 in. Caddy keeps trying, and `journalctl -u caddy` says "
                "what it is told. Once that is mended, `systemctl restart caddy` has it try at once"
            )

    def _install_caddy(self) -> None:
        self._machine.run(*APT, "update")
        self._machine.run(*APT, "install", "caddy")

    def _add_user(self) -> None:
        self._write(USERS)
        self._machine.run("systemd-sysusers", self._machine.path(USERS))
        folders = map(self._machine.path, (DATA, CACHE, DATA / BACKUPS))
        self._machine.run("install", "--directory", "--mode=700", f"--owner={USER}", f"--group={USER}", *folders)

    def _copy_release(self) -> None:
        self._release.install(self._machine, self._new)

    def _warm(self) -> None:
        try:
            self._kahvehane(self._new, "warm")
        except DeployError as error:
            self._say(f"{error}\nThe salon will compile each game's kernels when they are first wanted.")

    def _appoint(self, nickname: str) -> None:
        """Make the first host's link before the door opens, so that nobody else can have taken the nickname."""
        printed = self._kahvehane(self._new, "admin", "--data", self._machine.path(DATA), "--", nickname)
        self.host_link = f"https://{self._site.domain}" + re.findall(r"/\w+/[\w-]{20,}", printed)[-1]

    def _start(self) -> None:
        machine, old, backup = self._machine, self._old, None
        former = {place: machine.read(place) for place in (SERVICE, COMMAND)}
        try:
            if old and old != self._new and self._has_salon:
                machine.run("systemctl", "stop", UNIT)  # First, so that going back loses no move.
                backup = self._back_up()
            self._write(SERVICE, COMMAND)
            self._serve(self._new, self._site.port)
        except (DeployError, OSError, KeyboardInterrupt) as error:
            if not old or (old == self._new and former[SERVICE] in (None, machine.read(SERVICE))):
                raise
            self._say(f"{error}\nGoing back.")
            self._go_back(old, former, backup)
            raise DeployError(f"the change was undone, and {old.name} is serving as before") from None
        self._tidy()

    def _back_up(self) -> Path:
        backup = self._machine.path(DATA / BACKUPS / time.strftime("before-upgrade-%Y-%m-%d-%H%M%S.sqlite3"))
        self._kahvehane(self._new, "backup", backup, "--data", self._machine.path(DATA))
        return backup

    def _go_back(self, old: Path, former: dict[PurePosixPath, str | None], backup: Path | None) -> None:
        machine = self._machine
        machine.run("systemctl", "stop", UNIT)
        self._point_at(old)
        for place, text in former.items():
            if text:
                machine.write(place, text)
        if backup:
            self._kahvehane(old, "restore", backup, "--keep-secrets", "--data", machine.path(DATA))
        port = re.search(r" --port (\d+)", machine.read(SERVICE) or "")
        self._serve(old, int(port[1]) if port else self._site.port)

    def _serve(self, release: Path, port: int) -> None:
        machine = self._machine
        self._point_at(release)
        for order in (["daemon-reload"], ["enable", UNIT], ["restart", UNIT]):
            machine.run("systemctl", *order)
        machine.wait_for(lambda: not machine.is_active(UNIT) or machine.salon_answers(port), START_SECONDS)
        # One that fails just after it began to listen may still answer while it shuts down.
        if machine.wait_for(lambda: not machine.salon_answers(port), machine.settling_seconds):
            log = machine.ask("journalctl", "--unit", UNIT, "--lines=15", "--output=cat", "--no-pager")
            raise DeployError("\n  ".join([f"{release.name} did not come up. Its log ends:", *log.splitlines()]))

    def _point_at(self, release: Path) -> None:
        current = self._machine.path(CURRENT)
        (draft := current.with_name(".current.new")).unlink(missing_ok=True)
        draft.symlink_to(release.relative_to(current.parent))
        draft.replace(current)

    def _tidy(self) -> None:
        """Delete old releases and backups. After an upgrade, all but this release and the one before it go."""
        if self._old != self._new:
            for release in set(self._machine.path(RELEASES).iterdir()) - {self._old, self._new}:
                shutil.rmtree(release)
            for backup in sorted(self._machine.path(DATA / BACKUPS).glob("before-upgrade-*"))[:-UPGRADE_BACKUPS_KEPT]:
                backup.unlink()

    def _closed_ports(self) -> bool:
        rules = self._machine.ask("ufw", "status")
        return rules.startswith("Status: active") and not re.search(r"^80,443/tcp +ALLOW", rules, re.MULTILINE)

    def _open_ports(self) -> None:
        self._machine.run("ufw", "allow", "80,443/tcp")

    def _configure_caddy(self) -> None:
        """A Caddyfile that Caddy refuses is put back, so that the server's other sites outlive the next boot."""
        machine, former = self._machine, self._machine.read(CADDYFILE)
        self._write(CADDYFILE, CADDY_RESTARTS)
        try:
            machine.run("caddy", "adapt", "--config", machine.path(CADDYFILE))
            for order in (["daemon-reload"], ["enable", "caddy"], ["reload-or-restart", "caddy"]):
                machine.run("systemctl", *order)
        except DeployError:
            machine.write(CADDYFILE, former)
            raise

    def _write(self, *places: PurePosixPath) -> None:
        for place, text in changed_files(self._site, self._machine).items():
            if place in places:
                self._machine.write(place, text)

    def _kahvehane(self, release: Path, *arguments: object) -> str:
        """One of a release's commands, as the salon's user."""
        setting = "env", f"--chdir={self._machine.path(DATA)}", f"KAHVEHANE_CACHE={self._machine.path(CACHE)}"
        return self._machine.run("runuser", "-u", USER, "--", *setting, launcher_in(release), *arguments)
