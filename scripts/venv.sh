# Sourced by ./play, ./test, ./install and the like, with $project set. Installs the project into a folder of the clone.

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for name in "${PYTHON:-python3}" python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "This needs Python 3.11 or newer. Install it, or name it: PYTHON=/path/to/python3 $0"
}

# make_venv FOLDER [EXTRAS]: does nothing, and needs no network, while the folder is up to date.
make_venv() {
    venv="$project/$1"
    wanted="$project $(cat "$project/pyproject.toml" "$project/constraints.txt" | cksum)"
    if [ "$(cat "$venv/installed" 2>/dev/null)" = "$wanted" ] && [ -x "$venv/bin/python" ]; then
        return
    fi
    python=$(find_python)
    # A Pi's pin library, lgpio, comes with its system and not from pip.
    system=$(grep -qs "Raspberry Pi" /proc/device-tree/model && echo --system-site-packages || true)
    echo "Setting up in $1. This happens once, and takes a minute or two." >&2
    if ! "$python" -m venv --clear $system "$venv" >/dev/null 2>&1; then
        "$python" -m pip --version >/dev/null 2>&1 && "$python" -m venv --clear --without-pip $system "$venv" ||
            fail "This Python came without its venv module. Run: sudo apt install python3-venv"
        "$python" -m pip --python "$venv/bin/python" install --quiet --ignore-installed pip >&2
    fi
    # The pins hold for what pip builds with too. It ignores the system's packages, or one would stand in for a pin.
    (cd "$project" && PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
        "$venv/bin/python" -m pip install --quiet --ignore-installed --editable ".${2:-}" >&2)
    echo "$wanted" >"$venv/installed"
}
