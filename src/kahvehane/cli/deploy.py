"""`kahvehane deploy`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kahvehane.cli.common import fail
from kahvehane.cli.serve import DEFAULT_PORT

if TYPE_CHECKING:
    from kahvehane.deploy.files import Site
    from kahvehane.deploy.machine import Machine
    from kahvehane.deploy.release import Release


def deploy(
    domain: Annotated[str, typer.Argument(help="The name that leads to this server, such as kahve.example.")],
    host: Annotated[str, typer.Option(metavar="NICKNAME", help="The first host of a new salon.")] = "Kahveci",
    port: Annotated[int, typer.Option(min=1024, max=65535, help="The salon's own, behind Caddy.")] = DEFAULT_PORT,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    root: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Only write the configuration files, under this folder.")
    ] = None,
) -> None:
    """Set this Debian or Ubuntu server up as a salon on HTTPS, or upgrade it to this release."""
    from kahvehane.deploy.files import Site, read_domain
    from kahvehane.deploy.machine import DeployError, Machine
    from kahvehane.deploy.release import Release
    from kahvehane.salon.accounts.nicknames import clean_nickname
    from kahvehane.salon.refusals import Refusal

    mask = os.umask(0o022)  # The service's user must be able to read what root writes.
    try:
        site = Site(read_domain(domain), port)
        if root:
            _write_files(Machine(root), site)
        else:
            set_up(Machine(), site, Release(), clean_nickname(host), ask=not yes)
    except (DeployError, Refusal) as error:
        fail(str(error))
    finally:
        os.umask(mask)


def _write_files(machine: "Machine", site: "Site") -> None:
    from kahvehane.deploy.files import changed_files

    for place, text in (changed := changed_files(site, machine)).items():
        machine.write(place, text)
        typer.echo(f"Wrote {machine.path(place)}")
    typer.echo("Nothing was installed or started." if changed else "The files are as they should be.")


def set_up(machine: "Machine", site: "Site", release: "Release", first_host: str, ask: bool) -> None:
    """Check, say what will change, ask, and change it. Raises `DeployError`."""
    from kahvehane.deploy.files import COMMAND
    from kahvehane.deploy.machine import DeployError
    from kahvehane.deploy.steps import Deployment

    deployment = Deployment(machine, site, release, typer.echo)
    findings = deployment.findings()
    for finding in findings:
        typer.echo(f"{'Problem' if finding.is_fatal else 'Warning'}: {finding.words}.", err=True)
    if any(finding.is_fatal for finding in findings):
        raise DeployError("nothing was changed")

    steps = list(deployment.steps(first_host))
    typer.echo("This will:" if steps else "Nothing needs changing.")
    for number, step in enumerate(steps, 1):
        typer.echo(f"  {number}. {step.words}")
    if steps and ask and not typer.confirm("Go on?"):
        raise DeployError("nothing was changed")
    try:
        for number, step in enumerate(steps, 1):
            typer.echo(f"[{number}/{len(steps)}] {step.words}")
            step.take()
        typer.echo("Checking HTTPS and the certificate.")
        deployment.wait_for_certificate()
        typer.echo(f"\nKahvehane is open at https://{site.domain}")
    finally:
        if deployment.host_link:
            typer.echo(f"To become its host, open this within a day and choose a password:\n  {deployment.host_link}")
    typer.echo(f"The desk is at /desk. For a new host's link, run: sudo {COMMAND.name} admin NICKNAME")
