"""The `chieubai` command: its description, and what breaks a script that calls it."""

import json
import math

from typer.main import get_command

from chieubai.cli import app
from tests.releases.kept import lost


def describe_commands():
    return dict(_commands("chieubai", get_command(app)))


def _commands(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    parameters = {f"argument {at}": _parameter(each) for at, each in enumerate(arguments, start=1)}
    for option in command.params:
        if option not in arguments:
            parameters |= dict.fromkeys([*option.opts, *option.secondary_opts], _parameter(option))
    yield name, parameters
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", subcommand)


def _parameter(parameter):
    variables = parameter.envvar or []
    return {
        "type": parameter.bare_type(),
        "default": json.loads(json.dumps(parameter.default, default=str)),
        "variables": [variables] if isinstance(variables, str) else list(variables),
        "is_required": parameter.required,
        "takes_a_value": not getattr(parameter, "is_flag", False),
        "takes_several": parameter.multiple or parameter.nargs == -1,
        "min": parameter.min,
        "max": parameter.max,
    }


def command_breaks(old, new):
    for command, parameters in old.items():
        if command not in new:
            yield f"{command} is gone"
            continue
        for name, was in parameters.items():
            if name in new[command]:
                yield from _parameter_breaks(was, new[command][name], f"{command} {name}")
            else:
                yield f"{command} {name} is gone"
        for name, now in new[command].items():
            if now["is_required"] and not parameters.get(name, {}).get("is_required"):
                yield f"{command} {name} is now required"


def _parameter_breaks(old, new, where):
    fixed = ["type", "takes_a_value", *([] if old["is_required"] else ["default"])]
    yield from lost({key: old[key] for key in fixed}, new, where)
    for variable in old["variables"]:
        if variable not in new["variables"]:
            yield f"{where} no longer reads {variable}"
    if old["takes_several"] and not new["takes_several"]:
        yield f"{where} no longer takes several values"
    (least, most), (new_least, new_most) = _range(old), _range(new)
    if new_least > least or new_most < most:
        yield f"{where} is narrower: from {new_least} to {new_most}"


def _range(parameter):
    least, most = parameter["min"], parameter["max"]
    return -math.inf if least is None else least, math.inf if most is None else most
