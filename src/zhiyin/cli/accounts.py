"""`zhiyin people`, `invite` and `token`: the commands' arguments. Their work is in `accounts_commands.py`."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from zhiyin.cli.options import Json, User

if TYPE_CHECKING:
    from zhiyin.cli.accounts_commands import Commands

app = typer.Typer()
people = typer.Typer(rich_markup_mode=None, help="Manage the accounts on a shared server.")
invite = typer.Typer(rich_markup_mode=None, help="Make, list and revoke invitations.")
token = typer.Typer(rich_markup_mode=None, help="Make, list and revoke API tokens.")

Name = Annotated[str, typer.Argument(metavar="NAME")]
Id = Annotated[str, typer.Argument(metavar="ID")]


def _hand_down(context: typer.Context, user: User = None, as_json: Json = False) -> None:
    context.default_map = {context.invoked_subcommand or "": {"user": user, "as_json": as_json}}


for _name, _group in (("people", people), ("invite", invite), ("token", token)):
    app.add_typer(_group, name=_name, callback=_hand_down)


def _commands(user: str | None, as_json: bool) -> AbstractContextManager["Commands"]:
    from zhiyin.cli.accounts_commands import opened

    return opened(user, as_json=as_json)


@people.command("list")
def list_people(user: User = None, as_json: Json = False) -> None:
    """List everyone, with their age band and roles."""
    with _commands(user, as_json) as commands:
        commands.list_people()


@people.command()
def add(
    name: Name,
    age: Annotated[
        Literal["adult", "14_to_17"], typer.Option(metavar="BAND", help="adult or 14_to_17.")
    ] = "adult",
    user: User = None,
    as_json: Json = False,
) -> None:
    """Make an account, even when registration is closed, and print the link that sets its password."""
    with _commands(user, as_json) as commands:
        commands.add(name, age)


@people.command()
def reset(name: Name, user: User = None, as_json: Json = False) -> None:
    """Print a link with which they can choose a new password, once, within a day."""
    with _commands(user, as_json) as commands:
        commands.reset(name)


@people.command()
def suspend(name: Name, user: User = None, as_json: Json = False) -> None:
    """Sign them out, and refuse their password and API tokens. Their data stays."""
    with _commands(user, as_json) as commands:
        commands.suspend(name, True)


@people.command()
def restore(name: Name, user: User = None, as_json: Json = False) -> None:
    """End a suspension."""
    with _commands(user, as_json) as commands:
        commands.suspend(name, False)


@people.command()
def role(
    name: Name,
    role: Annotated[
        Literal["operator", "responder", "reviewer"],
        typer.Argument(metavar="ROLE", help="operator, responder or reviewer."),
    ],
    remove: Annotated[bool, typer.Option("--remove", help="Take the role away instead.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Give someone a role."""
    with _commands(user, as_json) as commands:
        commands.role(name, role, held=not remove)


@people.command()
def age(
    name: Name,
    band: Annotated[
        Literal["adult", "14_to_17", "under_14"],
        typer.Argument(metavar="BAND", help="adult, 14_to_17 or under_14."),
    ],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Correct someone's age band."""
    with _commands(user, as_json) as commands:
        commands.age(name, band)


@invite.command("create")
def create_invitation(
    uses: Annotated[int, typer.Option(metavar="N", help="How many people may join with it.")] = 1,
    days: Annotated[int, typer.Option(metavar="N", help="How long it lasts.")] = 14,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Print a new invitation's link."""
    with _commands(user, as_json) as commands:
        commands.invite(uses, days)


@invite.command("list")
def list_invitations(user: User = None, as_json: Json = False) -> None:
    """List the invitations that can still be used."""
    with _commands(user, as_json) as commands:
        commands.list_invitations()


@invite.command("revoke")
def revoke_invitation(invitation: Id, user: User = None, as_json: Json = False) -> None:
    """Revoke an invitation."""
    with _commands(user, as_json) as commands:
        commands.revoke_invitation(invitation)


@token.command("create")
def create_token(
    label: Annotated[str, typer.Argument(metavar="LABEL", help="What it is for.")],
    keep_nothing: Annotated[
        bool, typer.Option("--keep-nothing", help="It stores nothing, and reaches only /v1.")
    ] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Print a new API token. By default it acts as its person, with their memory."""
    with _commands(user, as_json) as commands:
        commands.create_token(label, remembers=not keep_nothing)


@token.command("list")
def list_tokens(user: User = None, as_json: Json = False) -> None:
    """List a person's API tokens."""
    with _commands(user, as_json) as commands:
        commands.list_tokens()


@token.command("revoke")
def revoke_token(token: Id, user: User = None, as_json: Json = False) -> None:
    """Revoke an API token, by its id or by the token itself."""
    with _commands(user, as_json) as commands:
        commands.revoke_token(token)
