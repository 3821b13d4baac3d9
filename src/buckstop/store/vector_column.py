"""A column of embedding vectors. To Python, each is the bytes of little-endian 32-bit floats."""

from __future__ import annotations

import json
import struct
from typing import Any

from sqlalchemy import Dialect, LargeBinary
from sqlalchemy.types import TypeDecorator, TypeEngine, UserDefinedType


class _Pgvector(UserDefinedType[str]):
    """With no length, which is the embedding model's to choose."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "vector"


class _Converted(TypeDecorator[bytes]):
    impl = _Pgvector
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(struct.unpack(f"<{len(value) // 4}f", value))

    def process_result_value(self, value: str | None, dialect: Dialect) -> bytes | None:
        numbers = json.loads(value or "[]", parse_int=float)
        return None if value is None else struct.pack(f"<{len(numbers)}f", *numbers)


VECTOR: TypeEngine[bytes] = LargeBinary().with_variant(_Converted(), "postgresql")
