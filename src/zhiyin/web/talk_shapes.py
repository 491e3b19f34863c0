"""Conversations as the API gives them."""

from typing import Any

from pydantic import BaseModel, Field

from zhiyin.conversation.incoming import MESSAGE_LIMIT
from zhiyin.conversation.reply import Reply
from zhiyin.web.openapi import Shape, Time
from zhiyin.web.rethink_shapes import ExerciseState


class Message(BaseModel):
    conversation_id: str = Field(
        description="32 hexadecimal digits of your choosing. A new one starts a conversation",
        examples=["9f1c0a5e7b2d4c3f8a6e1d0b5c7f2a94"],
    )
    message_id: str = Field(
        description="Up to 200 characters. The same one again gets the same reply, and stores nothing twice",
        examples=["m1"],
    )
    text: str = Field(
        description=f"Up to {MESSAGE_LIMIT:,} characters", examples=["Work has been too much lately."]
    )
    mode: str = Field("companion", description="For a new conversation: `companion`, `counsel` or `reframe`")
    private: bool = Field(False, description="For a new conversation: hold it in memory only")


class ListedConversation(Shape):
    id: str
    title: str
    mode: str
    sessions: list[int] = Field(description="The numbers of the sessions held in it")
    updated_at: Time


class Conversations(Shape):
    conversations: list[ListedConversation]


class StoredTurn(Shape):
    message_id: str = Field(description="Send it again with the text to resume the reply")
    text: str
    created_at: Time
    reply: Reply | None = Field(description="Null until it is finished")


class WholeConversation(Shape):
    id: str
    mode: str
    exercise: ExerciseState | None
    session: dict[str, Any] | None = Field(
        description="The `state` of the latest session, if it is held here"
    )
    turns: list[StoredTurn]


class SilenceCheckIn(Shape):
    check_in: str | None


class Starters(Shape):
    starters: list[str]
