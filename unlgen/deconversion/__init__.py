"""Say a UNL graph in words."""

from unlgen.deconversion.deconverter import Deconverter, deconvert

__all__ = ["Deconverter", "deconvert"]
