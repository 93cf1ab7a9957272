"""A command whose repeatable options take several values at once."""

from typing import Any

from typer.core import TyperCommand


class SeveralValues(TyperCommand):
    """Lets `--source a b` stand for `--source a --source b`, which is also what a shell makes of a glob."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        repeatable = {name for option in self.params if option.multiple for name in option.opts}
        spelled: list[str] = []
        for argument in args:
            if not argument.startswith("-") and len(spelled) > 1 and spelled[-2] in repeatable:
                spelled.append(spelled[-2])
            spelled.append(argument)
        return super().parse_args(ctx, spelled)
