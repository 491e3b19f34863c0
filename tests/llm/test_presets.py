import pytest

from zhiyin import SettingError, settings
from zhiyin.conversation.appraisal import APPRAISE
from zhiyin.conversation.speech import SPEAK
from zhiyin.llm.dialect import Dialect
from zhiyin.llm.endpoint import configured

DISABLED = {"thinking": {"type": "disabled"}}
TEMPLATE = {"chat_template_kwargs": {"enable_thinking": False}}
USUAL = {"max_tokens": 600, "temperature": 0.8}


def endpoint(**values):
    return configured(settings.load(**values))[0]


@pytest.mark.parametrize(
    ("provider", "base", "output", "fields"),
    [
        (
            "openai",
            "https://api.openai.com/v1",
            "json_schema",
            {"max_completion_tokens": 600, "temperature": 0.8, "reasoning_effort": "none"},
        ),
        (
            "dashscope",
            "https://dashscope.aliyuncs.com/compatible-mode/v1",
            "json_object",
            USUAL | {"enable_thinking": False},
        ),
        ("deepseek", "https://api.deepseek.com", "json_object", USUAL | DISABLED),
        ("zhipu", "https://open.bigmodel.cn/api/paas/v4", "json_object", USUAL | DISABLED),
        ("moonshot", "https://api.moonshot.cn/v1", "json_object", {"max_completion_tokens": 600} | DISABLED),
        ("ollama", "http://localhost:11434/v1", "json_schema", USUAL | {"reasoning_effort": "none"}),
        ("vllm", "http://localhost:8000/v1", "json_schema", USUAL | TEMPLATE),
        ("llama.cpp", "http://localhost:8080/v1", "json_schema", USUAL | TEMPLATE),
    ],
)
def test_each_preset_starts_in_its_providers_dialect(provider, base, output, fields):
    chosen = endpoint(llm_provider=provider, llm_model="m")
    dialect = Dialect.of(chosen)
    assert chosen.address("/chat/completions") == f"{base}/chat/completions"
    assert (
        dialect.parameters(SPEAK, None)
        == {"stream": True, "stream_options": {"include_usage": True}} | fields
    )
    assert dialect.parameters(APPRAISE, {"type": "object"})["response_format"]["type"] == output


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://ws1.cn-beijing.maas.aliyuncs.com/compatible-mode/v1", "DashScope"),
        ("https://api.z.ai/api/paas/v4", "Zhipu"),
        ("https://api.moonshot.ai/v1/", "Moonshot"),
        ("http://127.0.0.1:11434/v1", "Ollama"),
        ("http://127.0.0.1:9931/v1", "OpenAI-compatible"),
    ],
)
def test_a_provider_is_recognised_by_its_address(url, name):
    assert endpoint(llm_url=url, llm_model="m").preset.name.startswith(name)


def test_azure_keeps_its_query_and_gets_its_own_header():
    base = "https://example.openai.azure.com/openai/deployments/d"
    azure = endpoint(llm_url=f"{base}/chat/completions?api-version=1", llm_model="d", llm_key="k")
    assert azure.address("/chat/completions") == f"{base}/chat/completions?api-version=1"
    assert azure.headers == {"api-key": "k"}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"llm_provider": "opneai"}, "ZHIYIN_LLM_PROVIDER.*use one of openai"),
        ({"llm_provider": "openai"}, "ZHIYIN_LLM_MODEL.*needed for OpenAI"),
        ({"llm_provider": "custom"}, "ZHIYIN_LLM_URL.*needed"),
    ],
)
def test_an_incomplete_endpoint_is_named(values, cause):
    with pytest.raises(SettingError, match=cause):
        endpoint(**values)
