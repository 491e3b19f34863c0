import pytest

from zhiyin import SettingError, Zhiyin, settings


def write(home, text, encoding="utf-8"):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_bytes(text.encode(encoding))


def test_arguments_outrank_the_environment_which_outranks_the_file(home, monkeypatch):
    write(home, 'region = "cn"\nllm_model = "file"\nllm_timeout = 5\nllm_key = ""')
    monkeypatch.setenv("ZHIYIN_LLM_MODEL", "environment")
    monkeypatch.setenv("ZHIYIN_LLM_TIMEOUT", "6")
    monkeypatch.setenv("ZHIYIN_REGION", "")
    monkeypatch.setenv("HF_ENDPOINT", "https://mirror.example/")
    chosen = settings.load(llm_timeout=7)
    assert (chosen.region, chosen.llm_model, chosen.llm_timeout) == ("CN", "environment", 7)
    assert (chosen.mirror, chosen.llm_key) == ("https://mirror.example", None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_saved_on_windows_reads_the_same(home, encoding):
    write(home, '# 配置\r\nregion = "CN"\r\n', encoding)
    assert settings.load().region == "CN"


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("region = CN", "utf-8", "config.toml is not valid TOML.*line 1"),
        ('# 配置\nregion = "CN"', "gb18030", "not UTF-8"),
        ('regoin = "CN"', "utf-8", "Unknown setting 'regoin'. Did you mean 'region'"),
        ('ZHIYIN_LLM_URL = "http://a"', "utf-8", "Did you mean 'llm_url'"),
    ],
)
def test_a_bad_file_is_named(home, text, encoding, cause):
    write(home, text, encoding)
    with pytest.raises(SettingError, match=cause):
        settings.load()


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("LLM_TIMEOUT", "soon", "ZHIYIN_LLM_TIMEOUT.*valid number"),
        ("LLM_TIMEOUT", "0", "ZHIYIN_LLM_TIMEOUT.*greater than 0"),
        ("LLM_TIMEOUT", "nan", "ZHIYIN_LLM_TIMEOUT.*finite"),
        ("LLM_URL", "localhost:8000", "ZHIYIN_LLM_URL.*http://"),
        ("LLM_URL", "http://localhost:port", "ZHIYIN_LLM_URL"),
        ("LLM_URL", "http://127.0.0.999/v1", "ZHIYIN_LLM_URL.*valid host"),
        ("LLM", "~nobody-here/a.gguf", "auto, off or a GGUF file"),
        ("LLM_KEY", "密钥", "ZHIYIN_LLM_KEY.*ASCII"),
        ("LLM", "maybe", "auto, off or a GGUF file"),
        ("LLM", __file__, "not in GGUF format"),
        ("REGION", "XX", "XX.*CN"),
        ("TIMEZONE", "Mars/Olympus", "IANA time zone"),
        ("MASTER_KEY", "hunter2", "ZHIYIN_MASTER_KEY.*32 bytes"),
        ("DATABASE_URL", "mysql://user:hunter2@localhost/db", "postgresql:// or sqlite:/// URL"),
        ("DATABASE_URL", "postgresql://user:a@hunter2@localhost/db", "%-encoded"),
        ("DATABASE_URL", "postgresql://user:hunter2/a@localhost/db", "%-encoded"),
        ("REDIS_URL", "localhost:6379", "redis://"),
        ("REDIS_URL", "redis://:hunter2#@localhost", "%-encoded"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it_and_no_secret(monkeypatch, name, value, cause):
    monkeypatch.setenv(f"ZHIYIN_{name}", value)
    with pytest.raises(SettingError, match=cause) as caught:
        Zhiyin()
    assert "\n" not in str(caught.value)
    assert "hunter2" not in str(caught.value)


def test_saving_keeps_comments_and_is_private(home):
    write(home, '# mine\nregion = "CN"\nllm = "off"\n')
    settings.save(home, {"llm": None, "llm_key": 'a"b'})
    assert (home / "config.toml").read_text() == '# mine\nregion = "CN"\nllm_key = "a\\"b"\n'
    assert (home / "config.toml").stat().st_mode & 0o777 == 0o600
