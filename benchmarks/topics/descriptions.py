"""For each common mistake, a generous pattern for what a true description of it would contain.

The patterns are model-labelled, and ignore case. A mistake that belongs to one problem is described in its module.
"""

ROOT = r"\broot|sqrt|√"
SQUARE = r"squar(e\b(?! root)|ed|es|ing)|²|\^2"
ORDER = r"swap|revers|wrong (way|order)|other (way|order)|upside|invert|reciprocal|flip|backward|exchang|switch"
SIGN = rf"\bsigns?\b|negative|minus|{ORDER}"
INSTEAD = r"instead|in place of|rather than|where .* (belongs|is needed|should)|, not "
MISSING = r"left out|leave[s]? out|missing|forg[oe]t|omit|without|dropp|lost|ignor|skipp"
LESS_ONE = r"n ?[-−–] ?\d|(minus|less) (one|two|1|2)|degrees? of freedom|\bdf\b|off by one|subtract(ed|ing)? (1|2|one)"
SIZE = r"sample size|\bn\b|number of|divi[ds]"

DESCRIPTIONS = {
    "sign": SIGN,
    "upside_down": rf"{ORDER}|numerator|denominator|on top",
    "no_root": rf"{ROOT}|variance",
    "not_squared": rf"{SQUARE}|variance",
    "n_for_root_n": ROOT,
    "sd_for_se": rf"standard error|{ROOT}|{SIZE}|single|individual",
    "variance_for_sd": rf"variance|{SQUARE}|{ROOT}",
    "population_sd": rf"{LESS_ONE}|population|by n\b",
    "wrong_df": LESS_ONE,
    "wrong_count": rf"{LESS_ONE}|{SIZE}|count",
    "other_tail": r"tail|\bside\b|complement|(1|one) (minus|[-−])|from (1|one)\b|above|below|(left|right) of|oppos",
    "one_tail": r"(one|two|both|single|1|2)[- ](tail|side)|doubl|half|halv|twice|factor of (2|two)",
    "two_tails": r"(one|two|both|single|1|2)[- ](tail|side)|doubl|half|halv|twice|factor of (2|two)",
    "z_for_t": r"\bz\b|normal|1\.96|1\.645|2\.576",
    "wrong_level": r"level|\d ?%|confidence|critical|multiplier",
    "one_sided_critical": r"(one|two|both|single)[- ](tail|side)|level|\d ?%|critical",
    "no_critical": rf"critical|multipl|\b[tz] ?\\?\*|\b[tz][- ]value|one standard error|({MISSING}).*factor",
    "rounded_down": r"round(ed|ing|s)?( \w+)? (up|down)|next whole|ceiling",
    "added_sds": rf"variance|{SQUARE}|add(ed|ing)? .*standard (dev|err)",
    "pooled": r"pool|equal variance",
    "unpooled": r"pool|null|hypothes",
    "no_intercept": rf"intercept|constant|({MISSING}).*term",
    "added_for_subtracted": rf"{SIGN}|\badd|subtract|plus",
    "swapped_xy": rf"{ORDER}|x on y|response|explanatory",
    "left_out": rf"{MISSING}|predictor|simple regression|alone|only",
    "r_for_r_squared": rf"{SQUARE}|correlation|{ROOT}",
    "mean_for_one": r"prediction|confidence interval|mean response|single|individual|new observation|\b1 ?\+",
    "log10": r"base|natural|log ?10|\bln\b|common log",
    "no_back_transform": r"\bexp|log|back|original (scale|unit)|\be ?\^",
    "no_complement": r"complement|(1|one) (minus|[-−])|from (1|one)\b|opposite",
    "unweighted": rf"weigh|average|{MISSING}",
    "joint_for_conditional": rf"divi[ds]|denominator|condition|joint|given|{MISSING}",
    "reversed_condition": rf"{ORDER}|condition|given|bayes|{INSTEAD}",
    "over_observed": rf"observed|expected|denominator|divi[ds]|{INSTEAD}",
    "equal_expected": r"expected|equal|even",
    "sums_for_means": rf"mean square|sums? of squares|degrees? of freedom|\bdf\b|divi[ds]|{INSTEAD}",
    "unsorted": r"sort|order",
    "range_for_iqr": r"range|maximum|largest|quartile",
    "wrong_start": rf"median|mean|quartile|{INSTEAD}",
    "no_multiplier": rf"1\.5|multipl|factor|times|{MISSING}",
    "percent_as_z": r"\bz\b|area|percent|probability|quantile",
    "wrong_total": rf"total|denominator|divi[ds]|{INSTEAD}",
    "no_brackets": r"bracket|parenthes|order of operations",
    "unpaired": r"pair|independent|two[- ]sample|differences",
    "unadjusted": r"adjust|degrees? of freedom",
    "coefficient_as_percent": r"\bexp|log|approximat|\be ?\^|back",
    "not_logged": r"log",
    "boundary": r"includ|exclud|boundary|end ?point|off by one|at (least|most)|or (more|fewer|less)|(more|fewer) than",
    "cumulative_for_exact": r"cumulative|exactly|or (fewer|less)|at most|cdf",
    "exact_for_cumulative": r"cumulative|exactly|or (fewer|less)|at most|(single|one) (value|count|term)|pmf",
    "total_df": rf"{LESS_ONE}|total|groups|{INSTEAD}",
}
