"""The class report as frozen data, which the macros in templates/report/ show in a file or on a server."""
