"""Build the wheel, install it in a clean environment, and use it away from the checkout."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

TURNS = {"aether": "flux fire e", "aurora": "d 1/1 f1 1 e", "keyforge": "+3 e"}


def check_host(url: str) -> None:
    """Fetch each of the pages' files, and say a line from a seat."""
    direct = build_opener(ProxyHandler({}))

    def request(path: str, body: object = None, **headers: str) -> bytes:
        data = json.dumps(body).encode() if body else None
        return bytes(direct.open(Request(url + path, data, headers), timeout=30).read())

    for file in (environment.ROOT / "referee" / "web" / "static").iterdir():
        if request(file.name) != file.read_bytes():
            sys.exit(f"The installed referee did not serve {file.name}.")
    token = json.loads(request("api/seats", {"player": "Bo"}))["token"]
    reply = request("api/lines", {"line": "+1", "id": "1"}, Authorization=f"Bearer {token}")
    if json.loads(reply)["text"] != ["Bo Æmber 0 → 1"]:
        sys.exit("The installed referee did not take a line from a phone.")


def main(folder: Path) -> None:
    build = [str(environment.ready(dev=True) / "python"), "-m", "build", "--outdir", str(folder)]
    subprocess.run([*build, environment.ROOT], check=True, stdout=subprocess.DEVNULL)
    environment.create(folder / "clean")
    environment.install(folder / "clean", *folder.glob("*.whl"))

    program = environment.programs(folder / "clean") / "referee"
    variables = {**os.environ, "REFEREE_HOME": str(folder / "home"), "PYTHONPATH": ""}

    def referee(*arguments: str) -> bytes:
        return subprocess.check_output([program, *arguments], cwd=folder, env=variables)

    for game, line in TURNS.items():
        referee("new", game, "Ann", "Bo", "--first", "Ann")
        if json.loads(referee("do", line, "--json"))["active"] != "Bo":
            sys.exit(f"The installed referee did not finish a turn of {game}.")
    hosting = [str(program), "host", "--bind", "127.0.0.1", "--port", "0", "--json"]
    with subprocess.Popen(hosting, cwd=folder, env=variables, stdout=subprocess.PIPE) as host:
        try:
            assert host.stdout
            check_host(json.loads(host.stdout.readline())["url"])
        finally:
            host.terminate()
    answer = referee("ask", "aurora", "my 3 atk hits his 4 def does it die", "--json")
    if json.loads(answer)["answer"] != "no":
        sys.exit("The installed referee did not answer a question.")
    for kind in ("list", "cards"):
        referee("print", kind, "aether", "skies", "-o", f"{kind}.pdf")
        if not (folder / f"{kind}.pdf").read_bytes().startswith(b"%PDF"):
            sys.exit(f"The installed referee did not print {kind}.")
    print("The wheel plays each game, hosts one, answers a question and prints.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
