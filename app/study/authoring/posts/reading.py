"""Telling what kind of post a text is, and handing it to its reader."""

import re

from app.study.authoring.posts import jupyter, web_page
from app.study.authoring.posts.copied_text import read_copied_text
from app.study.authoring.posts.formulas import with_readable_formulas
from app.study.authoring.posts.post import Post
from app.study.errors import Refused
from app.study.plan.days import LARGEST_LESSON
from drills.core.text import MIB, size_in_words

# Pictures and scripts make a saved page or a notebook far larger than its lesson.
LARGEST_POST = 32 * MIB
FENCE_OR_SUBHEADING = re.compile(r"^(?:```|~~~|\|? ?:?-{3,}:? ?\|)|\A\s*# |^#{2,6} ", re.M)
# A line that starts with one # may be a comment in pasted code, so alone it proves nothing.
MAYBE_MARKDOWN = re.compile(r"^(?:# |[-*>] |===)|\*\*\w|\]\(|`\w", re.M)
BARE_LANGUAGE = re.compile(r"^python$", re.M)
EMBEDDED_PICTURE = re.compile(r"data:image/[\w+.-]+;base64,[\w+/=]+")


def read_post(text: str, *, named_markdown: bool = False) -> Post | None:
    """None for plain text, which is shown line for line."""
    if len(text) > LARGEST_POST:
        raise Refused(f"It is larger than the limit of {size_in_words(LARGEST_POST)}.")
    post: Post | None
    if jupyter.is_notebook(text):
        post = jupyter.read_notebook(text)
    elif web_page.is_web_page(text):
        post = web_page.read_web_page(text)
    else:
        post = Post(text)
    markdown = EMBEDDED_PICTURE.sub("picture", post.markdown)
    check_lesson_size(markdown)
    if post.markdown is text and not _is_markdown(text, named_markdown):
        if not (post := read_copied_text(markdown)):
            return None
        markdown = post.markdown
    return Post(
        re.sub(r"\n{3,}(?=```)|(?<=```)\n{3,}", "\n\n", with_readable_formulas(markdown)),
        post.title,
    )


def check_lesson_size(text: str) -> None:
    if len(text.encode(errors="replace")) > LARGEST_LESSON:
        limit = size_in_words(LARGEST_LESSON)
        raise Refused(f"The lesson is larger than the limit of {limit}. Split it into days.")


def _is_markdown(text: str, named_markdown: bool) -> bool:
    if BARE_LANGUAGE.search(text) and "```" not in text:
        return False
    return bool(
        FENCE_OR_SUBHEADING.search(text) or (named_markdown and MAYBE_MARKDOWN.search(text))
    )
