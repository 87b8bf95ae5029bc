# What is typed, and what it is read as. Python, the browser's script and `hwgen validate` all answer to this table.
# `warns` maps a few words of a warning to texts that are read with it; all others are read with none.
# `reads` maps a reading to its spellings; `refuses` maps a few words of the cause to texts that have no reading.
- box: {}
  reads:
    "-3.2": ["−3.2", "–3.2", "- 3.2", "－３．２", "negative 3.2", "slope is minus 3.2", "-16/5", "\u200e-3.2"]
    "0.5": [".5", "+0.5", "0.5.", '"0.5"', "≈ 0.5", "~0.5", "1/2", "½", "about 0.5", "=0.5", "$0.5$"]
    "0.50": ["50%", "50 percent"]
    "1.220": ["1.220"]
    "12.3456789": ["12.345 678 9", "12,345\u202f6789"]
    "0": ["0", "0/3", "0e5"]
    "0.00": ["-0.00"]
    "12": ["012", "12.", "3\u033612", "12 students", "12 (teslas)", "12 m^2", "12 m²", "12 dollars per sq ft", "$12/ft^2", "12°C", "12kg"]
    "12500": ["12,500", "12 500", "12\u202f500", "12'500", "12500 dollars", "12.5k", "12.5 thousand", "USD 12500"]
    "12500.00": ["$12,500.00"]
    "-65.90": ["-$65.90", "$-65.90"]
    "0.812": ["0,812"]
    "1.5": ["1,5"]
    "1234.5": ["1.234,5", "1,234.5"]
    "1234": ["1,234"]
    "1.234": ["1.234"]
    "123456": ["1,23,456"]
    "0.00062": ["6.2e-4", "6.2E-04", "6.2 e-4", "6.2*10^-4", "6.2 x 10^(-4)", "6.2×10⁻⁴", "6.2*10**-4", '6.2 \times 10^{-4}']
    "100": ["10²", "1e+02"]
    "9.20e-12": ["9.20E-12"]
    "2.31": ["b = 2.31", "slope=2.31", "[1] 2.31", "np.float64(2.31)", "array([2.31])", "2.31 teslas", "2.31 teslas per mile", "2.31 T/mile", "2.31 chirp per degree",
             "2.31 # not sure",
             "ŷ = 2.31", "t(78) = 2.31", "R^2 = 2.31", "R² = 2.31", "b₁ = 2.31", "x̄ ≈ 2.31", "The slope is about 2.31.",
             "2.31 (3 s.f.)", "4.62/2 = 2.31", "b = 4.62/2 = 2.31", "F(2, 77) = 2.31", "2.31\nThanks, Sam", "2.31\n# 7"]
    "0.87": ["87%", "87 %"]
    "1200000": ["1.2 million", "$1.2M", "1.2 million dollars", "1.200.000"]
    "0.75": ["3/4"]
    "0.666666666666667": ["2/3"]
  refuses:
    doubt: ["2.3 or 2.4", "maybe 3", "3 I think", "not 3", "a = 2 or a = 3", "3\nno wait"]
    "points and commas": ["2.3.1", "1,2,3"]
    date: ["3-Jan", "Jan-03", "1/2/2027"]
    zero: ["1/0"]
    finite: ["nan", "Inf"]
    "too large": ["1e999", "1e-999", "0e99999999999999999999"]
    notation: ["0x1F", "1_000"]
    "may change": ["3 less", "3 dollars lower", "2 pi", "3 squared", "1.2M", "1.2 milion", "1O", "2x", "3 tenths"]
    bound: ["<3"]
    calculation: ["2+3", "3 - 4", "2^3", "1½"]
    "more than one": ["12\n500", "1 2", "x = 3, y = 4", "2.3 = 2.4", "5 per 100"]
    brackets: ["(3.2)", "($65.90)"]
    "on the PDF": ["[marked on the page]", "3\n[marked on the page]"]
    comment: ["# 3", "#DIV/0!"]
    "no number": ["twelve", "?"]
    single: ["--3", "?3.2", "3?", "5!", "-b = 3", "3\nmillion"]
- box: {decimal_mark: ","}
  reads:
    "1,234": ["1,234"]
    "-14,2": ["-14,2", "-14.2"]
    "0,00009217": ["9,217e-05", "9.217e-05"]
    "12500,5": ["12.500,5", "12 500,5", "12,500.5"]
    "0,812": ["0.812"]
  refuses:
    "mark thousands": ["1.234"]
- box: {unit: percent}
  reads: {"87": ["87%", "87", "87 percent"], "0.87": ["0.87"]}
- box: {unit: percentage points}
  reads: {"3": ["3%", "3 percentage points", "3 pp"]}
- box: {unit: thousands of dollars}
  reads: {"12.5": ["12.5", "12.5k", "$12.5K", "12.5 thousand dollars", "12.5 thousands of dollars"]}
  refuses: {"asked in": ["$12,500", "12500 dollars", "1.2 million"]}
- box: {unit: dollars per 1000 sq ft}
  reads: {"65.9": ["65.9 dollars per 1000 sq ft", "$65.9"]}
- box: {unit: miles}
  reads: {"5": ["5 mi", "5 mile", "5 miles"], "5000": ["5k miles"]}
  refuses: {"asked in": ["5 km"], "may change": ["5 m"]}
- box: {unit: K}
  reads: {"300": ["300 K", "300K"]}
- box: {form: integer}
  reads:
    "78": ["78", "78.0", "df = 78", "78 df", "78 degrees of freedom", "78.00000000000001", "77.99999999999999"]
    "-3": ["-3.0000000000000004", "-2.9999999999999996"]
    "0": ["-4.4e-16"]
  warns: {"not a whole number": ["78.5", "78.001"]}
- box: {unit: minutes}
  reads: {"5": ["5 minutes per hour", "5 min/mile"]}
  refuses: {"asked in": ["5 hours per mile"]}
- box: {unit: minutes per km}
  refuses: {"asked in": ["5 minutes per mile"]}
- box: {precision: 4 significant figures}
  reads: {"1.220": ["1.220"], "0.5": ["1/2"], "12500": ["12500", "12,500"], "0": ["0"], "0.001234": ["0.001234"]}
  warns: {"fewer digits than the 4 significant figures": ["1.22", "0.001", "12.5k"], "if you mean 1.220": ["1,220"]}
- box: {precision: 2 decimal places}
  reads: {"19903.00": ["19,903.00"], "0.10": ["0.10", "10%"], "19.903": ["19.903"]}
  warns: {"fewer digits": ["0.1", "3", "19903", "1,234,567"], "if you mean 19.903": ["19,903", "-19,903"]}
- box: {precision: nearest 100}
  reads: {"19900": ["19,900", "19.9k"]}
- box: {form: interval, precision: 2 decimal places}
  reads: {"1.50 to 2.25": ["(1.50, 2.25)"]}
  warns: {"2.5 has fewer": ["(1.25, 2.5)"]}
- box: {form: p-value}
  reads:
    "less than 0.001": ["<0.001", "p < .001", "p = < 0.001", "p-value ≤ 0.001", "less than 0.001", "p is less than 0.001", "<0.1%",
                        "0.001 > p", "p << 0.001", "p ⩽ .001", "p =< .001", "&lt;0.001", 'p \le 0.001', "(p < .001)", "＜0.001",
                        "The p-value is less than or equal to 0.001", "p-value lower than .001", "at most 0.001", "<.001*",
                        "0.001 or less", "0 < p < 0.001", "0.000 (p < 0.001)", "p ≈ 0, p < .001", "very small (<0.001)",
                        "p-value: <0.001", "p < 10^-3", "<1/1000", "p < .001 (significant)", "Pr(>F) < 0.001", "p is <.001"]
    "between 0.01 and 0.02": ["0.01 < p < 0.02", ".01<p<.02", "0.02 > p-value > 0.01", "between 0.01 and 0.02", "0.01 ≤ P ≤ 0.02",
                              "The p-value is between .01 and .02", "p between 0.01 and 0.02", "0.01 to 0.02", "0.01-0.02",
                              "(0.01, 0.02)", "p > 0.01 and p < 0.02", "1% < p < 2%"]
    "between 0.025 and 0.05": ["0.025 < p < 0.05"]
    "between 0.0005 and 0.001": ["0.0005 < p < 0.001"]
    "more than 0.25": ["p > 0.25", "0.25 < p", "greater than .25", "0.25 < p < 1"]
    "more than 0.10": [">0.10"]
    "less than 0.005": ["p < 0.005", "0 < p < 0.005"]
    "less than 2e-16": ["<2e-16", "< 2e-16 ***"]
    "0.031": ["p = 0.031", "0.031 *", "3.1%", "Pr(>|t|) = 0.031"]
  warns: {"between 0 and 1": ["1.2", "-0.03", "3.1"]}
  refuses:
    "give the value": ["<0.5", ">0.05", "p > .05", "<0", "<0.0011", "<0.05", "0.01 < p < 0.10", "0.012 < p < 0.013", "0 to 1"]
- box: {form: p-value, decimal_mark: ","}
  reads: {"less than 0,001": ["<0,001", "<0.001"], "between 0,01 and 0,02": ["0,01 < p < 0,02"]}
- box: {form: interval}
  reads:
    "34.1 to 97.7": ["(34.1, 97.7)", "[34.1;97.7]", "34.1 to 97.7", "34.1 - 97.7", "34.1–97.7", "65.9 ± 31.8", "65.9 +/- 31.8",
                     "97.7, 34.1", "34.1,97.7", "[1] 34.1 97.7", "c(34.1, 97.7)", "between 34.1 and 97.7", "34.1 < μ < 97.7",
                     "lower = 34.1, upper = 97.7", "(34.1, 97.7) dollars", "(34,1; 97,7)", "34.1\n97.7",
                     "(np.float64(34.1), np.float64(97.7))", "65.9 ± 31.8 = (34.1, 97.7)"]
    "-9.2 to -7.5": ["(-9.2, -7.5)", "-9.2 - -7.5", "−9.2 to −7.5"]
    "-9.20 to -7.50": ["-8.35 ± 0.85"]
    "0.512 to 1": ["0.512 1"]
    "1.234567 to 2.345678": ["1.234 567 to 2.345 678"]
    "-9.2 to 7.5": ["-9.2 - 7.5"]
    "238482 to 292239": ["($238,482, $292,239)", "238,482 - 292,239"]
    "1 to 2": ["95% CI: (1, 2)", "95% CI (1, 2)", "(1,2)", "CI = [1, 2]"]
    "0.001 to 0.002": ["1e-3 - 2e-3"]
    "900000 to 1200000": ["900k to 1.2 million"]
  refuses:
    "not an interval": ["34.1", "120,350", "(1, 2, 3)"]
    "more than one way": ["-9.2 -7.5", "(1,234,567)"]
    "both ends": ["1.2 to 3.4 million", "65 ± 3%"]
- box: {form: interval, decimal_mark: ","}
  reads: {"34,1 to 97,7": ["(34,1; 97,7)", "(34,1, 97,7)", "34,1 - 97,7", "65,9 ± 31,8"]}
  refuses: {"not an interval": ["(34,1)"]}
- box: {form: interval, unit: "%"}
  reads: {"34 to 97": ["34 to 97%", "(34%, 97%)", "(34, 97)%"]}
- box: {form: choice, options: ["A line fits well.", "It curves, or bends.", 'P(A | B) is "small" [#2]']}
  reads:
    "B": ["b", "B)", "(B)", "“B”", "B.", "It curves, or bends", "B) It curves, or bends.", "b - it curves, or bends", "Option B",
          "The answer is B", "B # or C", "B, because the residuals bend", "B\nThanks, Sam"]
    "A": ["a line fits well", "A. A line fits well."]
    "C": ['P(A | B) is "small" [#2]']
  refuses:
    "no option D": ["D"]
    "more than one": ["A, B", "AB", "A\nC"]
    "not that option": ["A) It curves, bends", "A curve"]
    "not one of": ["A or B", "2", "none"]
- box: {form: choice, options: ["B", "A"]}
  reads: {"B": ["B"]}
- box: {form: select-all, options: [Size, Age, Baths, Garage]}
  reads:
    "A, C": ["A, C", "ac", "A and C", "C A", "a;c", "A & C", "(A), (C)", "[A, C]", "size and baths", "A) Size, C) Baths", "A\nC"]
    "none": ["none", "None of the above."]
    "A, B, C, D": ["all", "A, B, C, and D"]
  refuses:
    "no option E": ["A, E"]
    "not a list": ["A or C", "A-C", "all but B", "add", "A because it is, and C"]
- box: {form: word}
  reads:
    '"Type I error"': ["Type I error", " Type  I error. ", "“Type I error”", "Type I error # I think", "Type I error\n# or II"]
    '"C#"': ["C#"]
    '"χ²"': ["χ²"]
    '"right-skewed"': ["right–skewed"]
  refuses: {"more than one line": ["mean\nmedian"], comment: ["# mean"], "no word": ["..."]}
- box: {form: text}
  reads:
    "1 word, for a person to mark": ["#", "0"]
    "9 words, for a person to mark": ["It rises.\n\n1b: 4\n# not a\nset: x"]
