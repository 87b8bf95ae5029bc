"""One module a file format. Each turns a file into a sheet's text, and is imported only when such a file arrives."""
