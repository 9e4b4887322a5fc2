"""The manual's links lead somewhere, and its commands work: they are run, or else checked against what they call."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path

import click
import pytest

from companion.cli import COMMANDS, companion, main

PROJECT = Path(__file__).resolve().parents[1]
PAGES = sorted(page for pattern in ("*.md", "docs/**/*.md", "hardware/*.md") for page in PROJECT.glob(pattern))
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))

# What each script at the top of the clone hands its arguments to.
WRAPPERS = {
    "./play": ["companion", "run"],
    "./install": ["companion", "install"],
    "./card": ["companion", "card"],
    "./test": ["pytest"],
    "./test-kiosk": ["python", "-m", "boot_test"],
}
NEED_NO_TABLE = {"analyse", "arena", "backup", "export", "history", "import", "replay", "restore"}
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
PLACEHOLDER = re.compile(r"[A-Z][A-Z|=]+…?|WxH")
RECORD = "game: quackville\nseats: [Ann, Ben]\nactions: [roll 1, dice 2, buy duck_farm]\n"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_every_link_in_the_manual_leads_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def snippets(text):
    """Each line of the `sh` blocks, and each piece of inline code."""
    lines = [line for kind, block in FENCE.findall(text) if kind == "sh" for line in block.splitlines()]
    return [" ".join(code.split()) for code in lines + re.findall(r"`([^`]+)`", FENCE.sub("", text))]


def commands_in(snippet):
    """The words of each command in a line of shell, without comments, redirections, brackets and `sudo`."""
    plain = re.sub(r"'[^']*'|(?:^| )#.*| > \S+", "", snippet)
    for part in re.split(r" \| | && ", plain):
        part = re.sub(r"^(?:(?:sudo|xvfb-run -a|[A-Z_]+=\S+) )+", "", part.strip())
        words = [word for word in re.split(r" |\\\|", part) if word]
        if words and words[0] != "pip":
            words = [word.strip("[]") for word in words]
        if words:
            yield [*WRAPPERS.get(words[0], words[:1]), *words[1:]]


def flags(words):
    return {word.partition("=")[0] for word in words if re.match(r"--?[a-z]", word)}


def options(command):
    return {"--help", *(name for each in command.params for name in (*each.opts, *each.secondary_opts))}


def subcommand(name):
    return companion.get_command(click.Context(companion), name)


def click_faults(command, arguments):
    """A mention may leave out what is required, and a value in capitals stands for any."""
    if unknown := flags(arguments) - options(command):
        yield f"no option {', '.join(sorted(unknown))}"
    elif "--help" not in arguments and not any(map(PLACEHOLDER.fullmatch, arguments)):
        try:
            command.make_context(command.name, list(arguments)).close()
        except (click.MissingParameter, click.BadOptionUsage):
            return
        except click.UsageError as error:
            yield error.format_message()


def source_of(words):
    """The file that a command runs and its arguments; None for a program that is not the project's."""
    match words:
        case ["python", "-m", module, *arguments] if module not in sys.stdlib_module_names:
            path = PROJECT.joinpath(*module.split("."))
            return path / "__main__.py" if path.is_dir() else path.with_suffix(".py"), arguments
        case ["python", script, *arguments] if script.endswith(".py"):
            return PROJECT / script, arguments
        case [script, *arguments] if re.match(r"(scripts|benchmarks|\.ci)/.|\./[a-z]", script):
            return PROJECT / script, arguments
    return None


def script_faults(path, arguments):
    if not path.exists():
        yield f"no {path.relative_to(PROJECT)}"
        return
    source = path.read_text("utf-8") if arguments else ""
    if "@click.command" in source and "if __name__ ==" in source:  # any other would run as it is imported
        module = import_module(".".join(path.relative_to(PROJECT).with_suffix("").parts))
        name = re.search(r"@click\.command.*?^def (\w+)", source, re.DOTALL | re.MULTILINE)[1]
        yield from click_faults(getattr(module, name), arguments)
    else:
        yield from (f"no option {flag}" for flag in flags(arguments) if f'"{flag}"' not in source)


@cache
def pytest_options():
    shown = subprocess.run([sys.executable, "-m", "pytest", "--help"], capture_output=True, text=True, check=True)
    return flags(re.findall(r"[\w-]+", shown.stdout))


def faults(words):
    match words:
        case ["companion", name, *arguments] if name in COMMANDS:
            yield from click_faults(subcommand(name), arguments)
        case ["companion", name, *_] if not PLACEHOLDER.fullmatch(name) and name not in options(companion):
            yield f"no command {name}"
        case ["pytest", *arguments] | ["python", "-m", "pytest", *arguments]:
            paths = [word.partition("::")[0] for word in arguments if word.startswith("tests")]
            yield from (f"no {path}" for path in paths if not (PROJECT / path).exists())
            yield from (f"no option {flag}" for flag in flags(arguments) if flag not in pytest_options())
        case ["pip", "install", *arguments]:
            extras = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
            named = [extra for found in re.findall(r"\.\[(.*?)\]", " ".join(arguments)) for extra in found.split(",")]
            yield from (f"no extra {extra}" for extra in named if extra.strip() not in extras)
        case _ if found := source_of(words):
            yield from script_faults(*found)


def faults_in(snippet):
    return [f"{snippet}: {fault}" for words in commands_in(snippet) for fault in faults(words)]


@each_page
def test_every_command_has_its_script_its_flags_and_its_extras(page):
    assert [fault for snippet in snippets(page.read_text("utf-8")) for fault in faults_in(snippet)] == []


@each_page
def test_a_flag_on_its_own_belongs_to_companion_or_to_a_command_on_that_page(page):
    found = [words for snippet in snippets(page.read_text("utf-8")) for words in commands_in(snippet)]
    known = {option for name in COMMANDS for option in options(subcommand(name))}
    known |= {flag for words in found if not words[0].startswith("--") for flag in flags(words)}
    for path, _ in filter(None, map(source_of, found)):
        known |= flags(re.findall(r'(?<=["/])--[\w-]+', path.read_text("utf-8") if path.is_file() else ""))
    assert {flag for words in found if words[0].startswith("--") for flag in flags(words)} - known == set()


def test_the_table_of_commands_has_every_command_with_flags_that_exist():
    table = (PROJECT / "docs/commands.md").read_text("utf-8").partition("\n## ")[0]
    usages = [usage for cell in re.findall(r"^\| (.*?) \| ", table, re.MULTILINE) for usage in snippets(cell)]
    assert {usage.split()[0] for usage in usages} == set(COMMANDS)
    assert [fault for usage in usages for fault in faults_in(f"companion {usage}")] == []


@pytest.mark.parametrize(
    "wrong",
    [
        "companion histroy",
        "companion history --cvs > games.csv",
        "companion gallery pictures --language xx",
        "git pull && sudo ./install --dryrun",
        "./play --pace slow  # a comment",
        "./test tests/nowhere",
        "./test-kiosk --arm",
        "./test-kiosk cart",
        "./setup",
        "python -m benchmarks.nothing",
        "python -m benchmarks.kills --kill 3",
        "python scripts/make_sounds.py --loud",
        "scripts/renew",
        'pip install ".[sound]"',
    ],
)
def test_a_wrong_command_is_found(wrong):
    for text in (f"Run `{wrong}`.", f"1. Run:\n   ```sh\n   {wrong}\n   ```\n"):
        assert [fault for snippet in snippets(text) for fault in faults_in(snippet)]


def can_run_here(snippet):
    """Whether it is whole, and needs no table, no hardware and no network, and changes nothing outside its folder."""
    match list(commands_in(snippet)):
        case [["companion", "install", *arguments]]:
            return arguments in (["--dry-run"], ["--root", "DIR"])
        case [["companion", name, *arguments]] | [["echo"], ["companion", name, *arguments]] if name in NEED_NO_TABLE:
            is_mention = not arguments and any(each.required for each in subcommand(name).params)
            lacks_players = name == "arena" and len(arguments) < 3
            return not (is_mention or lacks_players or any(map(PLACEHOLDER.fullmatch, arguments)))
    return False


def runnable():
    found = (snippet for page in PAGES for snippet in snippets(page.read_text("utf-8")))
    return sorted({snippet for snippet in found if can_run_here(snippet)})


def shortened(line):
    """The arena plays two games, with hardly a thought."""
    if "companion arena" not in line:
        return line
    return re.sub(r" #.*| --think-ms \d+| --cpu-clock", "", line) + " --games 2 --effort 5 --jobs 1"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with one saved game, and a backup of it."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "game.yaml").write_text(RECORD)
    for name, file in (("import", "game.yaml"), ("backup", "family.backup")):
        assert main([name, str(folder / file), "--data", str(folder / "saves")]) == 0
    return folder


@pytest.mark.parametrize("snippet", runnable(), ids=lambda snippet: snippet[:60])
def test_a_command_that_needs_no_table_runs(home, tmp_path, snippet):
    shutil.copytree(home, tmp_path, dirs_exist_ok=True)
    define = f'companion() {{ {shlex.quote(sys.executable)} -m companion "$@" --data saves; }}'
    line = shortened(snippet.replace("./install", "companion install --root pi"))
    done = subprocess.run(
        ["sh", "-c", f"{define}; {line}"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(PROJECT), "XDG_CONFIG_HOME": str(tmp_path)},
        input=b"y\n" if "restore" in line else b"",
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_commands_to_run_are_found():
    ran = {words[1] for snippet in runnable() for words in commands_in(snippet) if words[0] == "companion"}
    assert ran >= {"analyse", "arena", "backup", "history", "install", "restore"}
