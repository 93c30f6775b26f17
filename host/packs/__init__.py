"""Category packs: those that ship, and those that a table writes."""

from host.packs.installed import DEFAULT_PACK, find_category, is_shipped, load_pack, pack_names
from host.packs.pack import label_key

__all__ = ["DEFAULT_PACK", "find_category", "is_shipped", "label_key", "load_pack", "pack_names"]
