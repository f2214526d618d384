"""PettingZoo environments for both games. They need the `pettingzoo` extra."""

try:
    from chieubai.envs.environment import make_env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(
        "chieubai.envs needs the pettingzoo extra: "
        "run pip install '.[pettingzoo]' in the Chiếu Bài folder",
        name=error.name,
    ) from None

__all__ = ["make_env"]
