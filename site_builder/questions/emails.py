"""Takes apart what mail programs wrap around a person's own words."""

import email
import email.policy
import re
from pathlib import Path

from engine import Place, refusal

_TRAILER = re.compile(
    r"""^(?:
        --[ ]?$                                                  # a signature
      | (?:Sent[ ]from[ ]my|Get[ ]Outlook[ ]for)(?:[ ]\w+){1,3}$
      | >[ ]?\#+[ ](?:Entry|Question|Mistake)$                   # the quoted form
      | -{3,}[ ]?\w[\w ]{0,40}-{3,}$                             # -----Original Message-----
      | (?:_{10,}\n)?\w+[ ]?:[ ].{0,200}\S@\S.*\n\w+[ ]?:[ ]     # From: and the next header
      | (?=.{0,200}\d).{0,200}?(?:\n.{0,200}?)?\S@\S.{0,200}(?:\n.{0,40})?[:：]\n+>  # On …, Ann <…> wrote:
    )""",
    re.MULTILINE | re.VERBOSE,
)


def message_text(path: Path) -> str:
    """The plain text of a saved `.eml` file."""
    body = email.message_from_bytes(path.read_bytes(), policy=email.policy.default).get_body(("plain",))
    try:
        if body:
            return str(body.get_content()).replace("\r\n", "\n")
    except LookupError:
        pass
    message = "This email has no plain text that can be read. Copy its words into a text file."
    raise refusal("issue", message, Place(str(path)))


def own_words(text: str) -> str:
    """Up to a signature, or to the earlier message that a reply quotes."""
    return text[: found.start()] if (found := _TRAILER.search(text)) else text


def quoted(text: str) -> str:
    """The lines that a reply quotes, each on its own line still."""
    return "\n".join(re.sub("^> ?", "", line) if line.startswith(">") else "" for line in text.split("\n"))
