import pytest

from buckstop.errors import BuckstopError
from buckstop.settings import load_settings

FILE = """
model_url = "http://127.0.0.1:1/v1/"
model = "from-file"

[models.second]
url = "http://127.0.0.1:2/v1/chat/completions"
model = "other"
vendor = "Acme"
roles = ["Verifier", "embedding"]
api_key_env = "SECOND_KEY"

[search]
url = "http://127.0.0.1:3"
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BUCKSTOP_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return lambda text, encoding="utf-8": (tmp_path / "home" / "buckstop.toml").write_text(text, encoding)


def test_there_is_no_default_endpoint(write):
    assert load_settings().models == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_models_are_found_by_role_and_the_environment_wins(write, monkeypatch, encoding):
    write(FILE, encoding)
    monkeypatch.setenv("BUCKSTOP_MODEL", "from-environment")
    monkeypatch.setenv("BUCKSTOP_CONTEXT_TOKENS", "8192")
    monkeypatch.setenv("SECOND_KEY", "sk-second")
    settings = load_settings()
    chat, second = settings.model_for("chat"), settings.model_for("embedding")
    assert (chat.url, chat.model, chat.context_tokens) == ("http://127.0.0.1:1/v1", "from-environment", 8192)
    assert (second.url, second.vendor, second.api_key) == ("http://127.0.0.1:2/v1", "acme", "sk-second")
    assert settings.models_for("verifier") == [second]
    assert settings.tables == {"search": {"url": "http://127.0.0.1:3"}}
    assert chat.api_key == "" and "sk-second" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("model = ", "not valid TOML"),
        ('modle = "x"', "did you mean 'model'"),
        ('model = "x"', "BUCKSTOP_MODEL_URL"),
        ('model = "x"\nmodel_url = "localhost:11434"', "must look like"),
        ('model = "x"\nmodel_url = "http://me:secret@127.0.0.1/v1"', "password"),
        ('[models.a]\nmodel = "x"', "has no url"),
        ('[models.a]\nurl = "http://127.0.0.1/v1"\nmodel = "x"\ndeadline = -1', "above zero"),
        ('[models]\na = "x"', "must be a table"),
    ],
)
def test_a_faulty_file_gets_its_cause(write, text, cause):
    write(text)
    with pytest.raises(BuckstopError, match=cause) as raised:
        load_settings()
    assert "secret" not in str(raised.value)
