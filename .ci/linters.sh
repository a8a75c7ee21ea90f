# Sourced from the project's root. Puts ruff and mypy on the PATH, and installs them if need be.

ruff=0.17.8 mypy=2.5.0
linters=target/tools/ruff-$ruff-mypy-$mypy
if [ ! -x "$linters/bin/mypy" ]; then
    python3 -m venv "$linters"
    "$linters/bin/pip" install -q --disable-pip-version-check "ruff==$ruff" "mypy==$mypy"
fi
export PATH=$PWD/$linters/bin:$PATH RUFF_NO_CACHE=true RUFF_OUTPUT_FORMAT=concise
