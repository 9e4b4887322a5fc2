# Sourced with $project set. `resolve` lists versions with uv, which can choose for other Pythons and processors.
. "$project/scripts/venv.sh"
cd "$project"
python=$(find_python)
[ -x .venv-uv/bin/uv ] || { "$python" -m venv --clear .venv-uv && .venv-uv/bin/python -m pip install --quiet uv; }

resolve() {
    .venv-uv/bin/uv pip compile --quiet --system-certs --python "$python" --only-binary :all: \
        --no-header --no-annotate "$@"
}
