"""OpenAI's chat-completions format, as much of it as Zhiyin reads and writes."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from zhiyin.conversation.reply import Citation
from zhiyin.emotion.feeling import Emotion
from zhiyin.safety.risk import Risk
from zhiyin.text.language import Language

MOST_MESSAGES = 4000


class ContentPart(BaseModel):
    type: str = "text"
    text: str | None = None


class ChatMessage(BaseModel):
    role: str = Field(description="Only `user` and `assistant` messages reach the conversation")
    content: str | list[ContentPart] | None = Field(None, description="Parts with no text are ignored")

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.text)
        return self.content or ""


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    """Any other parameter is accepted and ignored."""

    model: str = Field(examples=["companion", "counsel", "reframe"])
    messages: list[ChatMessage] = Field(
        min_length=1,
        max_length=MOST_MESSAGES,
        examples=[[{"role": "user", "content": "Work has been too much lately."}]],
    )
    stream: bool | None = None
    stream_options: StreamOptions | None = None


class Usage(BaseModel):
    """Estimated from the text of the request and the reply. It is not what a model service was sent."""

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class Particulars(BaseModel):
    """The fields of Zhiyin's own reply that OpenAI's format has no place for."""

    engine: Literal["model", "guided"]
    risk: Risk
    emotion: Emotion
    intensity: int
    move: str
    state: dict[str, Any]
    choices: list[str]
    sources: list[Citation]
    shows_lines: bool
    notice: str | None
    language: Language
    mode: str
    conversation_id: str | None = Field(description="Null when nothing was stored")


class AssistantMessage(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str
    refusal: None = None


class CompletionChoice(BaseModel):
    index: int = 0
    message: AssistantMessage
    finish_reason: Literal["stop"] = "stop"
    logprobs: None = None


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[CompletionChoice]
    usage: Usage
    zhiyin: Particulars | None = Field(description="Null for a client's own request, such as for a title")


class ChatModel(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = "zhiyin"


class ChatModels(BaseModel):
    object: Literal["list"] = "list"
    data: list[ChatModel]
