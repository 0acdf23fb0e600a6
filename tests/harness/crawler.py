"""Follows every link and sends every form of the website, in this process."""

import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from django.contrib.staticfiles import finders

CREDIT = "https://evennia.com"
_IN_STYLES = re.compile(r"""url\(\s*["']?([^"')]+)""")


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.loads, self.forms, self.ids = [], [], [], set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids.add(attrs.get("id"))
        if tag == "a":
            if "cancel-link" not in attrs.get("class", ""):  # The admin's script takes it back.
                self.links.append(attrs.get("href") or "#")
        elif tag == "form":
            self.forms.append((attrs.get("method", "get").lower(), attrs.get("action") or "", {}))
        elif tag == "input" and "name" in attrs and self.forms:
            self.forms[-1][2][attrs["name"]] = attrs.get("value") or ""
        elif url := attrs.get("src") or attrs.get("href"):
            self.loads.append(url)


class Crawl:
    """`pages` has the HTML at each address, and `faults` says what is wrong where."""

    def __init__(self, client, *starts):
        self.client, self.pages, self.faults, self.posted = client, {}, [], []
        self._seen, self._posts = set(), {}
        self._queue = [(url, "the start") for url in starts]
        while self._queue:
            self._follow(*self._queue.pop(0))
        # Forms go as they came, and those that take something away go last.
        for url in sorted(self._posts, key=lambda url: ("logout" in url, "delete" in url)):
            self.posted.append(url)
            self._check(client.post(url, self._posts[url], follow=True), f"The form for {url}")

    def _follow(self, url, source):
        path = urlsplit(url).path
        # The admin has a link for each way of sorting and filtering, and a page for each row.
        kind = re.sub(r"\d+", "0", path) if path.startswith("/admin/") else url
        if kind in self._seen:
            return
        self._seen.add(kind)
        response = self.client.get(url, follow=True)
        if self._check(response, f"{url}, from {source},") and "html" in response["Content-Type"]:
            url = response.redirect_chain[-1][0] if response.redirect_chain else url
            self.pages[url] = response.text
            self._read(url, Document(response.text))

    def _check(self, response, what):
        if elsewhere := [url for url, _ in response.redirect_chain if urlsplit(url).netloc]:
            self.faults.append(f"{what} leads to {elsewhere[0]}")
        elif response.status_code != 200:
            self.faults.append(f"{what} answers {response.status_code}.")
        return response.status_code == 200 and not elsewhere

    def _read(self, url, document):
        for link in document.links:
            if link.startswith("#"):
                if link[1:] not in document.ids:
                    self.faults.append(f"{url} has a dead link, {link}")
            elif urlsplit(link).netloc:
                if link != CREDIT:
                    self.faults.append(f"{url} links to {link}")
            elif not urlsplit(link).scheme:
                self._queue.append((urljoin(url, link), url))
        for file in document.loads:
            self._load(urljoin(url, file), url)
        for method, action, fields in document.forms:
            target = urljoin(url, action)
            if urlsplit(target).netloc:
                self.faults.append(f"{url} has a form for {target}")
            elif method == "get":
                self._queue.append((target, url))
            elif not target.startswith("/admin/"):  # tests/web/admin sends those.
                self._posts.setdefault(target, fields)

    def _load(self, url, source):
        parts = urlsplit(url)
        if parts.netloc:
            self.faults.append(f"{source} loads {url}")
        elif not url.startswith("/static/"):
            if not parts.scheme:
                self._queue.append((url, source))
        elif url not in self._seen:
            self._seen.add(url)
            if not (file := finders.find(parts.path.removeprefix("/static/"))):
                self.faults.append(f"{source} loads {url}, which is missing.")
            elif file.endswith(".css"):
                for inner in _IN_STYLES.findall(Path(file).read_text()):
                    self._load(urljoin(url, inner), url)
