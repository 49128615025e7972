"""The facts of the game under good play. It needs the extra ``analysis``."""

from poker10_ref.analysis._report import Estimate, Report, analyse

__all__ = ["Estimate", "Report", "analyse"]
