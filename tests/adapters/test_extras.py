import sys
from importlib import import_module

import pytest


@pytest.mark.parametrize(
    ("extra", "missing"),
    [
        ("pettingzoo", "pettingzoo"),
        ("pettingzoo", "gymnasium"),
        ("gymnasium", "gymnasium"),
        ("openspiel", "pyspiel"),
    ],
)
def test_without_its_extra_an_adapter_says_what_to_install(monkeypatch, extra, missing):
    monkeypatch.delitem(sys.modules, f"threepigs.adapters.{extra}", raising=False)
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(ImportError) as refused:
        import_module(f"threepigs.adapters.{extra}")
    assert f"needs {missing}," in str(refused.value)
    assert f'pip install ".[{extra}]"' in str(refused.value)
    assert f'pip install "threepigs[{extra}] @ URL"' in str(refused.value)
