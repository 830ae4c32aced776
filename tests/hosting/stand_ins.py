"""A rented server, played by a scratch folder.

No command of the system's is run for real but Caddy, which is held to loopback and to a certificate authority of our
own, Pebble. systemd's part is played by starting what the unit file says, without its user and its sandbox.
"""

import json
import re
import shlex
import shutil
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from ipaddress import ip_address
from pathlib import Path
from types import SimpleNamespace

import httpx
from rig.services import LOOPBACK, Service, free_port, program

from kahvehane.deploy import files
from kahvehane.deploy.machine import Machine
from kahvehane.deploy.release import PACKAGE, Release

DOMAIN = "kahve.example"
OWN_ADDRESS = "1.2.3.4"
"""Only ever compared and printed."""
STOCK_CADDYFILE = ":{port} {{\n\trespond welcome\n}}\n"


@contextmanager
def own_pebble(folder, web_ports):
    """With a name server of its own, by which every name leads to loopback."""
    api, management, dns, dns_management = (free_port() for _ in range(4))
    certify = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pebble -keyout key.pem \
        -out pebble.pem -addext subjectAltName=IP:{LOOPBACK}"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    settings = {"listenAddress": f"{LOOPBACK}:{api}", "managementListenAddress": f"{LOOPBACK}:{management}"}
    settings |= {
        "certificate": "pebble.pem",
        "privateKey": "key.pem",
        "httpPort": web_ports[0],
        "tlsPort": web_ports[1],
    }
    (folder / "pebble.json").write_text(json.dumps({"pebble": settings}))
    names = [program("pebble-challtestsrv"), f"-dns01={LOOPBACK}:{dns}", f"-management={LOOPBACK}:{dns_management}"]
    names += ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="]
    pebble = [program("pebble"), "-config=pebble.json", f"-dnsserver={LOOPBACK}:{dns}"]
    steady = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
    with Service(names, dns, folder / "dns.log"), Service(pebble, management, folder / "log", cwd=folder, env=steady):
        own = ssl.create_default_context(cafile=folder / "pebble.pem")
        root = httpx.get(f"https://{LOOPBACK}:{management}/roots/0", verify=own, trust_env=False).text
        (folder / "root.pem").write_text(root)
        yield SimpleNamespace(url=f"https://{LOOPBACK}:{api}/dir", own=folder / "pebble.pem", root=folder / "root.pem")


class Rented(Machine, ExitStack):
    poll_seconds, settling_seconds = 0.05, 0.2

    def __init__(self, root):
        Machine.__init__(self, root)
        ExitStack.__init__(self)
        self.web_ports, self.pebble = (free_port(), free_port()), None
        self.names, self.adapters = {DOMAIN: [OWN_ADDRESS]}, [LOOPBACK, OWN_ADDRESS]
        self.superuser, self.firewall, self.called, self.units = True, "Status: active\n", [], {}
        self.callback(lambda: [self._stop(unit) for unit in list(self.units)])
        self.path("/run/systemd/system").mkdir(parents=True)
        self.write(Path("/etc/os-release"), "ID=ubuntu\nID_LIKE=debian\n")

    def log_of(self, unit):
        return self.root / f"{unit}.log"

    def is_superuser(self):
        return self.superuser

    def addresses_of(self, name):
        return set(map(ip_address, self.names.get(name, ())))

    def own_addresses(self):
        return set(map(ip_address, self.adapters))

    def _call(self, command):
        self.called.append(command)
        output = ""
        match command:
            case ["runuser", "-u", "kahvehane", "--", *_, "warm"] | ["sync", *_] | ["apt-get", *_, "update"]:
                pass
            case ["runuser", "-u", "kahvehane", "--", *words]:
                return super()._call(words)
            case ["caddy", "adapt", *_] | ["ss", *_] | [_, "-m", "venv", *_] | [_, "-I", "-m", "compileall", *_]:
                return super()._call(command)
            case ["systemd-sysusers", file]:
                return super()._call(["systemd-sysusers", "--dry-run", f"--root={self.root}", file])
            case ["apt-get", *_, "install", "caddy"]:
                self.write(Path("/usr/bin/caddy"), "")
                self.write(files.CADDYFILE, STOCK_CADDYFILE.format(port=self.web_ports[0]))
            case ["install", "--directory", "--mode=700", _, _, *folders]:
                for folder in folders:
                    Path(folder).mkdir(0o700, parents=True, exist_ok=True)
            case ["ufw", "status"]:
                output = self.firewall
            case ["ufw", "allow", ports]:
                self.firewall += f"{ports}    ALLOW    Anywhere\n"
            case ["journalctl", "--unit", unit, *_]:
                output = self.log_of(unit).read_text()[-1000:]
            case ["systemctl", "is-active", unit]:
                output = "active" if unit in self.units and self.units[unit].poll() is None else "inactive"
            case ["systemctl", "stop", unit]:
                self._stop(unit)
            case ["systemctl", "restart" | "reload-or-restart", unit]:
                self._stop(unit)
                words, settings = self._caddy() if unit == "caddy" else self._salon()
                with self.log_of(unit).open("a") as log:
                    self.units[unit] = subprocess.Popen(words, stdout=log, stderr=log, env=settings, cwd=self.root)
            case _:
                assert command[:2] in (["systemctl", "daemon-reload"], ["systemctl", "enable"]), command
        return subprocess.CompletedProcess(command, 0, output, "")

    def _stop(self, unit):
        if process := self.units.pop(unit, None):
            process.terminate()
            process.wait(30)

    def _salon(self):
        unit = re.sub(r"(?<=[ =])(?=/(opt|var)/)", str(self.root), self.read(files.SERVICE))
        line = dict(re.findall(r"^(\w+)=(.*)", unit, re.MULTILINE))
        return shlex.split(line["ExecStart"]), dict(each.split("=") for each in line["Environment"].split())

    def _caddy(self):
        options = f"""{{
            admin off
            default_bind {LOOPBACK}
            http_port {self.web_ports[0]}
            https_port {self.web_ports[1]}
            ocsp_stapling off
            cert_issuer acme {{
                dir {self.pebble.url}
                trusted_roots {self.pebble.own}
            }}
        }}
        import {self.path(files.CADDYFILE)}"""
        (self.root / "Caddyfile").write_text(options)
        config = json.loads(self.run("caddy", "adapt", "--config", self.root / "Caddyfile"))
        policies, servers = config["apps"]["tls"]["automation"]["policies"], config["apps"]["http"]["servers"]
        assert {issuer["ca"] for policy in policies for issuer in policy["issuers"]} == {self.pebble.url}
        assert all(each.startswith(f"{LOOPBACK}:") for server in servers.values() for each in server["listen"])
        nowhere = f"http://{LOOPBACK}:{free_port()}"  # For whatever else it might think of fetching.
        settings = {"HOME": str(self.root), "HTTP_PROXY": nowhere, "HTTPS_PROXY": nowhere}
        return [program("caddy"), "run", "--config", self.root / "Caddyfile"], settings


class LaterRelease(Release):
    """This one with more files. It borrows the dependencies, which are large, rather than copy them again."""

    def __init__(self, folder, more):
        super().__init__(Path(shutil.copytree(PACKAGE, folder / "kahvehane")))
        for name, text in more.items():
            (folder / "kahvehane" / name).write_text(text)
        (folder / "borrowed.pth").write_text(str(Path(httpx.__file__).parents[1]))
        self._borrowed = folder / "borrowed.pth"

    def _files(self):
        own = (each for each in super()._files() if each[0].parts[0].startswith("kahvehane"))
        return [*own, (Path(self._borrowed.name), self._borrowed)]
