"""What a person sees in a workbook: its visible sheets and columns, with merged cells filled."""

from motion_atlas.atlas.labels.workbook.sheets import WORKBOOK_SUFFIXES, visible_sheets

__all__ = ["WORKBOOK_SUFFIXES", "visible_sheets"]
