"""The Python API: its description, and what breaks a program that imports it."""

import inspect
import types
import typing
from random import Random

import msgspec

import chieubai
import chieubai.envs
from tests.releases.kept import lost

GAMES = {"samloc": chieubai.SamLoc, "xito": chieubai.XiTo}
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def describe_library():
    """Each name that can be imported, and each class whose objects are reached through them."""
    exported = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in (chieubai, chieubai.envs)
        for name in module.__all__
    }
    # Attributes that `__init__` sets can be seen only on an object.
    samples = [game.deal(2, Random(1), stacks=[500, 500]) for game in GAMES.values()]
    samples += [chieubai.IllegalMoveError("code", "message"), chieubai.RecordError("message")]
    sample_of = {type(sample): sample for sample in samples}

    names = {}
    for name, value in exported.items():
        names[name] = _class(value, sample_of.get(value)) if inspect.isclass(value) else {}
        # Only games make views, so a view may gain fields anywhere.
        if not name.endswith("View"):
            names[name] |= _call(value)
    classes = [value for value in exported.values() if inspect.isclass(value)]
    for kind in classes:
        for reached in _structs_in(kind):
            if reached not in classes:
                classes.append(reached)
                names[reached.__name__] = _class(reached)
    values = {}
    for name, game in GAMES.items():
        env = chieubai.envs.make_env(name).unwrapped
        env.reset(seed=1)
        names[f"the {name} environment"] = _class(type(env), env)
        values[name] = {
            "presets": game.presets(10),
            "agents": env.possible_agents,
            "actions": int(env.action_space("player_0").n),
            "observation": env.observe("player_0")["observation"].tolist(),
        }
    return {"names": names, "values": values}


def _class(kind, sample=None):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("chieubai")]
    names = {name for base in ours for name in vars(base)} | set(getattr(sample, "__dict__", ()))
    members = {}
    for name in sorted(name for name in names if not name.startswith("_")):
        # A descriptor that is not callable is a property or a struct's field.
        value = getattr(sample or kind, name)
        members[name] = _call(value) if inspect.isroutine(value) and callable(value) else {}
    for field in _fields(kind):
        members[field.name] = {"holds": sorted(set(_holds(field.type)))} | _default(field)
    bases = [base.__name__ for base in kind.__mro__[1:] if issubclass(base, Exception)]
    return {"members": members, "caught_as": bases}


def _fields(kind):
    return msgspec.structs.fields(kind) if issubclass(kind, msgspec.Struct) else ()


def _default(field):
    if field.required:
        return {}
    made = field.default_factory is not msgspec.NODEFAULT
    return {"default": repr(field.default_factory() if made else field.default)}


def _call(function):
    try:
        signature = inspect.signature(function)
    except ValueError:  # An exception that takes any arguments.
        return {}
    fields = {each.name: each for each in _fields(function)} if inspect.isclass(function) else {}
    parameters = []
    for name, parameter in signature.parameters.items():
        default = (
            {} if parameter.default is parameter.empty else {"default": repr(parameter.default)}
        )
        described = {"name": name, "kind": parameter.kind.name}
        if name != "self":
            parameters.append(described | (_default(fields[name]) if name in fields else default))
    return {"parameters": parameters}


def _holds(annotation):
    """The outermost types that a field may hold, such as `tuple` and `NoneType`."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        yield from (type(value).__name__ for value in arguments)
    elif origin is typing.Annotated:
        yield from _holds(arguments[0])
    elif origin in (typing.Union, types.UnionType):
        for argument in arguments:
            yield from _holds(argument)
    else:
        yield (origin or annotation).__name__


def _structs_in(kind):
    annotations = [field.type for field in _fields(kind)]
    for annotation in annotations:
        annotations += typing.get_args(annotation)
        if isinstance(annotation, msgspec.StructMeta):
            yield annotation


def library_breaks(old, new):
    yield from lost(old["values"], new["values"], "values")
    yield from _member_breaks(old["names"], new["names"], "")


def _member_breaks(old, new, prefix):
    for name, was in old.items():
        where, now = prefix + name, new.get(name)
        if now is None:
            yield f"{where} is gone"
            continue
        if "parameters" in was and "parameters" in now:
            yield from _call_breaks(was["parameters"], now["parameters"], where)
        elif "parameters" in was or ("parameters" in now and "members" not in now):
            yield f"{where} has changed between a method and an attribute"
        if "default" in was and was["default"] != now.get("default"):
            yield f"{where} no longer defaults to {was['default']}"
        if "holds" in was and not {*now.get("holds", ())} <= {*was["holds"]}:
            yield f"{where} may now hold {' or '.join(now['holds'])}"
        for base in was.get("caught_as", ()):
            if base not in now.get("caught_as", ()):
                yield f"{where} is no longer a {base}"
        yield from _member_breaks(was.get("members", {}), now.get("members", {}), f"{where}.")


def _call_breaks(old, new, where):
    by_name = {each["name"]: each for each in new}
    for position, was in enumerate(old):
        argument, now = f"{where}({was['name']})", by_name.get(was["name"])
        if now is None:
            yield f"{argument} is gone"
            continue
        if was["kind"] in BY_POSITION and (
            now["kind"] not in BY_POSITION or new.index(now) != position
        ):
            yield f"{argument} is no longer at position {position}"
        if was["kind"] in BY_NAME and now["kind"] not in BY_NAME:
            yield f"{argument} can no longer be given by name"
        if "default" in was and was["default"] != now.get("default"):
            yield f"{argument} no longer defaults to {was['default']}"
    known = {each["name"] for each in old}
    for now in new:
        if not (now["name"] in known or "default" in now or now["kind"].startswith("VAR_")):
            yield f"{where}({now['name']}) is now required"
