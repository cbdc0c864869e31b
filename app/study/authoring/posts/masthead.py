"""The lines above a post copied from a browser: the site's name, a date, the title and a byline."""

import re

MOST_LINES = 20
LONGEST_TITLE = 130
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = re.compile(
    rf"\d{{4}} ?[-./년] ?\d\d? ?[-./월] ?\d\d?[일.]?|{MONTH} \d\d?(?:\w\w)?,? \d{{4}}"
    rf"|\d\d? {MONTH},? \d{{4}}|\d\d?/\d\d?/\d{{4}}"
    r"|\d+ (?:minute|hour|day|week|month|year)s? ago|\d+ ?(?:분|시간|일|주|개월) 전",
    re.I,
)
BYLINE = re.compile(
    r"^(?:by|written by|posted (?:by|on|in)|author:|published|updated|tags?:|categor\w+:|#\w)"
    r"|^(?:작성자|글쓴이|작성일|저자|태그|카테고리|조회)"
    r"|\d+[ -]?min(?:ute)?s?\b|\d+ ?분 ?(?:소요|읽기|분량)|읽는 데",
    re.I,
)
MENU_WORD = (
    r"home|about|blog|posts?|tags?|archives?|search|menu|subscribe|follow|share|listen|rss|github"
    r"|sign (?:in|up)|log ?in|skip to \w+(?: content)?|categories|projects|contact|back(?: to \w+)?"
    r"|홈|로그인|태그|방명록|검색|팔로우|구독하기|본문 바로가기|목록(?: 보기)?"
    r"|소개|통계|수정|삭제|공유(?:하기)?|\d+"
)
MENU = re.compile(rf"(?:\W*(?:{MENU_WORD})\b)*\W*", re.I)
SITE = re.compile(
    r"\bblog\b|블로그|\.(?:log|com|io|dev|net)\b|['’]s (?:notes|log|lab)|노트$|일지$|기록$", re.I
)
TITLE_LIKE = re.compile(r"\bday ?\d|\d ?일차|\bpart \d|^\[.+\] ?\S|\S(?::| [–—-]) \S", re.I)
FOOTER = re.compile(
    r"©|copyright\b|all rights reserved|powered by|(?:← ?)?(?:previous|next) post|share (?:this|on)"
    r"|\d* ?comments?$|related posts|(?:이전|다음) (?:글|포스트)|\d+개의 댓글|댓글 ?\d*$",
    re.I,
)


def is_sentence(line: str) -> bool:
    line = line.rstrip("\"'”’) ")
    ends = line.endswith((".", "!", "。", "니다")) and len(line.split()) > 1
    return (ends and not _is_details(line)) or len(line) > LONGEST_TITLE


def split_masthead(lines: list[str]) -> tuple[str, list[str]]:
    """Return the title and the lines of the post itself. With no masthead, the title is empty."""
    top: list[tuple[int, str]] = []
    for index, line in enumerate(lines):
        if is_sentence(line) or len(top) == MOST_LINES or line.strip().lower() == "python":
            break
        if line.strip():
            top.append((index, " ".join(line.split())))
    texts = [text for _, text in top]
    furniture = [n for n, text in enumerate(texts) if _is_details(text) or MENU.fullmatch(text)]
    candidates = [
        n for n in range(len(top)) if n not in furniture and n <= max(furniture, default=-2) + 1
    ]
    if not candidates:
        return "", lines
    title = max(candidates, key=lambda n: _likeness_to_title(texts, n))
    end = max(title, *furniture)
    return texts[title], _without_footer(lines[top[end][0] + 1 :])


def _is_details(line: str) -> bool:
    """A byline, or a date with at most a name beside it. A title may hold a date too."""
    rest = DATE.sub("", line)
    dated = rest != line and (len(rest.split()) <= 3 or bool(re.search("[·•|]", rest)))
    return not TITLE_LIKE.search(rest.replace(": ", " ")) and (
        dated or bool(BYLINE.search(line) and len(line) < 90)
    )


def _likeness_to_title(texts: list[str], index: int) -> float:
    text = texts[index]
    before, after = texts[index - 1] if index else "", "".join(texts[index + 1 : index + 2])
    has_byline_above = any(BYLINE.search(one) and not DATE.search(one) for one in texts[:index])
    return (
        min(len(text), 50) / 25
        + 2 * bool(TITLE_LIKE.search(text))
        + (2.5 if BYLINE.search(after) else 1.5 if _is_details(after) else 0)
        + 0.5 * bool(DATE.search(before))
        - 2 * bool(SITE.search(text))
        - 2 * has_byline_above
        - (index == 0)
    )


def _without_footer(lines: list[str]) -> list[str]:
    ending = range(max(1, len(lines) - MOST_LINES), len(lines))
    return lines[: next((n for n in ending if FOOTER.match(lines[n]) and len(lines[n]) < 80), None)]
