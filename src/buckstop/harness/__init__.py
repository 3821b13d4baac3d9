"""A harness for any field, in which a model can use tools but cannot deliver an invented fact. See docs/harness.md."""

from buckstop.evidence.facts import Fact
from buckstop.harness.agent import Agent
from buckstop.harness.answers import Answer
from buckstop.harness.claims import Claim, ClaimChecker, Evidence
from buckstop.harness.pack import Pack
from buckstop.harness.policy import Policy
from buckstop.harness.remote import load_tools
from buckstop.harness.results import Result, ToolError, record
from buckstop.harness.service import tool_server
from buckstop.harness.tools import Argument, Context, Tool, tool
from buckstop.harness.turn import Turn
from buckstop.harness.vocabulary import Mention
from buckstop.llm.chat import configured_model
from buckstop.llm.messages import ChatModel, Message, ModelError, Reply, ToolCall

__all__ = [
    "Agent",
    "Answer",
    "Argument",
    "ChatModel",
    "Claim",
    "ClaimChecker",
    "Context",
    "Evidence",
    "Fact",
    "Mention",
    "Message",
    "ModelError",
    "Pack",
    "Policy",
    "Reply",
    "Result",
    "Tool",
    "ToolCall",
    "ToolError",
    "Turn",
    "configured_model",
    "load_tools",
    "record",
    "tool",
    "tool_server",
]
