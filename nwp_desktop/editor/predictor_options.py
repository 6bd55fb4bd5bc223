"""Opens the Predictor that the settings call for."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from nwp_builder.core.errors import ModelError
from nwp_builder.core.language import Language
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.settings import Settings
from nwp_desktop.engine import library, paths
from nwp_desktop.engine.predictor import Predictor


class PredictorOptions(NamedTuple):
    """The choices that a Predictor takes when it is opened."""

    language: Language
    school: bool = False
    own_share: float | None = None
    mark_other_spelling: bool = False

    @classmethod
    def of(cls, settings: Settings, language: Language) -> Self:
        share = settings.own_share / 100 or None
        return cls(language, settings.school, share, settings.mark_other_spelling)

    def open(self, databases: Sequence[str], has_profile: bool, has_network: bool) -> Predictor:
        """Returns at once: the n-grams answer alone until `warm_up` has loaded the network."""
        try:
            return Predictor(
                library.selection(databases, self.language),
                paths.profile_path() if has_profile else None,
                language=self.language.tag,
                own_share=self.own_share,
                ngrams_only=not has_network,
                school=self.school,
                mark_other_spelling=self.mark_other_spelling,
                wait=False,
            )
        except OSError as error:
            raise ModelError(f"{error.filename}: {translated(error.strerror)}") from error
