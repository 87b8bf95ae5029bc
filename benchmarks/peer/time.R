# R/exams on a set that matches whw10: the same four problems, 22 parts, two plots, three tables and a data file.
# Rscript time.R pdf|html|moodle|solve STUDENTS FOLDER_OF_EXERCISES OUTPUT_FOLDER
given <- commandArgs(trailingOnly = TRUE)
library(exams)
options(exams_tex = "tools", scipen = 99)
common <- list(c("sums.Rmd", "enrollment.Rmd", "magnets.Rmd", "houses.Rmd"), n = as.integer(given[2]), edir = given[3])
invisible(switch(given[1],
  pdf = do.call(exams2pdf, c(common, dir = given[4], template = "plain")),
  html = do.call(exams2html, c(common, dir = given[4], mathjax = TRUE)),
  moodle = do.call(exams2moodle, c(common, dir = given[4])),
  solve = do.call(xexams, common)
))
