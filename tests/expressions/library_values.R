# Fill in the last column of library_values.tsv by running the R command beside it: Rscript library_values.R
# The data are those of test_library.py.
x <- c(1, 2, 4, 5, 7, 8, 11, 13, 14)
y <- c(3.1, 2.4, 6.9, 5.2, 9.8, 8.1, 15.5, 13, 19.7)
g <- c("b", "a", "c", "a", "b", "c", "a", "b", "b")
won <- c(0, 0, 1, 0, 0, 1, 1, 0, 1)
d <- data.frame(x, y, g, won)
m <- lm(y ~ x, d)
full <- lm(y ~ x + g, d)
M <- rbind(c(12, 5, 9), c(7, 14, 3))

as_json <- function(value) {
  if (is.matrix(value)) value <- t(value)
  value <- as.vector(if (is.factor(value)) as.character(value) else unlist(value))
  items <- if (is.character(value)) paste0('"', value, '"') else sprintf("%.12g", as.numeric(value))
  paste0("[", paste(items, collapse = ", "), "]")
}
rows <- read.delim("library_values.tsv", quote = "", fill = TRUE, colClasses = "character")
rows$value <- vapply(rows$r, function(command) as_json(eval(parse(text = command))), "")
write.table(rows, "library_values.tsv", sep = "\t", quote = FALSE, row.names = FALSE)
