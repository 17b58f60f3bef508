"""The recipe that trains, distils and exports an embedded parser."""
