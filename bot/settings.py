"""Settings, from the environment or a `.env` file."""

import re
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.errors import TutorError


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("it should be an address that starts with https:// or http://")
    return url


def _header_safe(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
        raise ValueError("Telegram takes 1 to 256 letters, digits, _ and -")
    return secret


WebAddress = Annotated[str, AfterValidator(_web_address)]
Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TUTOR_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(None, validation_alias="TELEGRAM_BOT_TOKEN")
    api_url: WebAddress = "https://api.telegram.org"
    database_url: str | None = Field(None, repr=False)
    curriculum: Path | None = None
    send_rate: float = Field(30, gt=0, allow_inf_nan=False)
    webhook_url: WebAddress | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_header_safe)] | None = None
    host: str = "127.0.0.1"
    port: Port | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    @model_validator(mode="after")
    def _metrics_are_not_public(self) -> Self:
        if self.metrics_port and self.metrics_port == self.public_port:
            raise ValueError("TUTOR_METRICS_PORT must differ from TUTOR_PORT, which is public")
        return self

    @property
    def public_port(self) -> int | None:
        return self.port or (8080 if self.webhook_url else None)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        if problem["loc"]:
            reason = f"TUTOR_{str(problem['loc'][0]).upper()} is not valid: {reason}"
        raise TutorError(f"{reason}.") from None
    except (OSError, UnicodeError) as error:
        raise TutorError(f"Cannot read .env: {error}.") from None
