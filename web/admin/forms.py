"""A form that knows what it was opened on, so that saving it late cannot undo play."""

from hashlib import sha256
from typing import Any

from django import forms

from scion.rules import Refusal

STALE = (
    "This has changed since you opened the form, so nothing was saved. Open it afresh, and make "
    "your change again."
)


class VersionedForm(forms.ModelForm):
    version = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["version"] = self.current_version()

    def current_version(self) -> str:
        return digest(self.instance.document)

    @property
    def is_stale(self) -> bool:
        return bool(self.is_bound and self.instance.pk and "version" in self.changed_data)

    def check(self) -> None:
        """Raise a `Refusal` if the fields, each valid alone, cannot be saved."""

    def clean(self) -> dict[str, Any]:
        if self.is_stale:
            raise forms.ValidationError(STALE)
        try:
            if not self.errors:
                self.check()
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return super().clean()


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
