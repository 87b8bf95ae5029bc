"""Problems on counting, discrete laws, two-way tables, power, resampling, logistic regression and model choice."""
