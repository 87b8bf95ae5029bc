// The handout's "will be read as". It follows hwgen/reading/ step for step, under the same names, and takes every
// pattern and message from reading.json, which browser_script() puts in at the bottom.
const hwgenReading = ((grammar) => {
  "use strict";
  const { limits, examples } = grammar;

  // grammar.py
  const message = (name, ...details) => grammar.messages[name].replace(/\{(\d)\}/g, (_, place) => details[place]);
  class Refusal extends Error {
    constructor(name, ...details) {
      super(message(name, ...details));
      this.name = name;
    }
  }
  const attempt = (read) => {
    try {
      return read();
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  };
  const expand = (source) => source.replace(/<([A-Z]+)>/g, (_, name) => expand(grammar.fragments[name]));
  const cache = {};
  const compiled = (source, flags = "") => (cache[flags + "/" + source] ??= new RegExp(expand(source), "u" + flags));
  const pattern = (name, flags) => compiled(grammar.patterns[name], flags);
  const search = (name, text) => pattern(name).exec(text);
  const findAll = (name, text) => [...text.matchAll(pattern(name, "g"))].map((found) => found[1] ?? found[0]);
  const rewrite = (name, text) =>
    grammar.rewrites[name].reduce((so_far, [old, to]) => so_far.replace(compiled(old, "g"), to), text);
  const fold = (line) =>
    rewrite("after_folding", rewrite("before_folding", rewrite("struck", line)).normalize("NFKC").toLowerCase());
  const findWord = (name, text) => findAll("word", text).find((word) => search(name, word));
  const uncomment = (text) => text.replace(pattern("comment"), "");
  const removeSuffix = (text, end) => (text.endsWith(end) ? text.slice(0, -end.length) : text);

  // units.py
  function askedUnit(box) {
    const text = rewrite("ends", fold(rewrite("line", box.unit)));
    return [text, grammar.scales.find(([, , asked]) => compiled(asked).test(text))?.[0] ?? 0];
  }

  function readSuffix(suffix, box, attached, money) {
    const [unit, asked] = askedUnit(box);
    suffix = rewrite("unit", suffix);
    let power = 0;
    for (const [scale, typed] of grammar.scales) {
      const found = compiled(typed).exec(suffix);
      if (found && !(found[0] === "k" && search("kelvins", unit))) {
        [power, suffix, attached] = [scale, rewrite("unit", suffix.slice(found[0].length).trim()), false];
        break;
      }
    }
    if (suffix) checkWords(suffix, box, attached);
    if (asked && power !== asked && (power || (asked > 0 && (money || suffix)))) throw new Refusal("other_unit", box.unit);
    return asked ? 0 : power;
  }

  function checkWords(suffix, box, attached) {
    const [unit] = askedUnit(box);
    if (!search("unit_shape", suffix)) throw new Refusal("not_number", examples[box.decimal_mark].number);
    if (search("lone_m", suffix) && (unit || attached) && !search("metres", unit)) throw new Refusal("word", "m");
    const asked = findAll("word", unit);
    const beforePer = findAll("word", suffix.split(pattern("per"))[0]).length;
    findAll("word", suffix).forEach((word, place) => {
      if (asked.includes(word) || asked.includes(word + "s") || (word === "k" && search("kelvins", unit))) return;
      const [family, member] = familyOf(word);
      const mayBeUnit = place || family >= 0 || search("unit_word", word) || search("rate", suffix);
      if (search("changer", word) || !mayBeUnit) throw new Refusal("word", word);
      if (place >= beforePer && !search("per", unit)) return;
      const kin = asked.map(familyOf).filter(([group]) => group === family);
      if (family >= 0 && kin.length && !kin.some(([, other]) => other === member)) throw new Refusal("other_unit", box.unit);
    });
  }

  function familyOf(word) {
    for (const [family, members] of grammar.families.entries()) {
      const member = members.findIndex((names) => compiled(`^(?:${names})$`).test(word));
      if (member >= 0) return [family, member];
    }
    return [-1, -1];
  }

  // numbers.py. A decimal is n times ten to the e, with n a BigInt, since floats would round differently from Python.
  const ten = (power) => 10n ** BigInt(power);
  const negate = ({ n, e }) => ({ n: -n, e });
  function add(a, b) {
    const e = Math.min(a.e, b.e);
    return { n: a.n * ten(a.e - e) + b.n * ten(b.e - e), e };
  }
  const exceeds = (a, b) => add(a, negate(b)).n > 0n;

  const magnitude = ({ n, e }) => ({ n: n < 0n ? -n : n, e });
  const truncate = ({ n, e }) => (e < 0 ? { n: n / ten(-e), e: 0 } : { n, e });

  function readQuantity(text, box) {
    text = text.replace(pattern("spaced_decimals", "g"), (decimals) => decimals.replace(/ /g, ""));
    const [unit, asked] = askedUnit(box);
    const restated = unit && text.endsWith(" " + unit);
    const found = search("number", restated ? removeSuffix(text, " " + unit) : text);
    if (!found || (found[1] && found[3])) throw new Refusal("not_number", examples[box.decimal_mark].number);
    const [, sign, money, lateSign, digits, exponent, divisorSign, divisor, gap, suffix] = found;
    let value = readDigits(digits, box.decimal_mark, exponent);
    if (divisor) value = divide(value, readDigits(divisor, box.decimal_mark));
    let power = 0;
    if (suffix || (money && !restated)) {
      power = readSuffix(suffix, box, !gap, money);
      if (restated && asked) throw new Refusal("other_unit", box.unit);
    }
    const shift = Number(exponent ?? 0);
    const { n } = value;
    const e = value.e + shift + power;
    if (Math.abs(shift) > limits.power || (n && `${n}`.length - 1 + e > limits.largest)) throw new Refusal("range");
    return { n: [sign, lateSign].includes("-") !== Boolean(divisorSign) ? -n : n, e, power };
  }

  function readDigits(digits, mark, scientific) {
    for (const [when, form] of grammar.digits) {
      const found = (when === "any" || when === mark || (when === "exponent" && scientific)) && compiled(form).exec(digits);
      if (found) {
        const [, whole, fraction = ""] = found;
        return { n: BigInt(whole.replace(/\D/g, "") + fraction), e: -fraction.length };
      }
    }
    throw new Refusal(/^\d+\.\d+$/.test(digits) ? "point_or_group" : "separators", digits);
  }

  function divide(top, bottom) {
    if (!bottom.n) throw new Refusal("zero_divisor");
    if (!top.n) return top;
    const spare = 2 * limits.number;
    const quotient = (top.n * ten(spare)) / bottom.n;
    const cut = `${quotient}`.length - limits.fraction_digits;
    return { n: (quotient + 5n * ten(cut - 1)) / ten(cut), e: top.e - bottom.e - spare + cut };
  }

  function withoutNoise(value) {
    const whole = truncate(add(value, { n: value.n < 0n ? -5n : 5n, e: -1 }));
    if (!exceeds({ n: 1n, e: -limits.noise_places }, magnitude(add(value, negate(whole))))) return value;
    return value.e > 0 && value.n ? value : whole;
  }

  function show({ n, e }, mark) {
    const all = `${n < 0n ? -n : n}`;
    const size = all.length - 1 + e;
    const plain = size > -7 && size < 16;
    if (!n && (!plain || e > 0)) return "0";
    const kept = all.length >= limits.fraction_digits ? all.replace(/0+$/, "") : all;
    const whole = plain && size > 0 ? size + 1 : 1;
    const digits = ((plain && size < 0 ? "0".repeat(-size) : "") + kept).padEnd(whole, "0");
    const fraction = digits.slice(whole);
    return (n < 0n ? "-" : "") + digits.slice(0, whole) + (fraction && mark + fraction) + (plain ? "" : "e" + size);
  }

  // An answer is its words and the numbers in it. `same` is equal for equal answers, whatever zeros end them.
  const inWords = (says) => ({ says, values: [], same: says });
  function withNumbers(wording, values, mark) {
    const exactly = ({ n, e }) => (n ? `${n}`.replace(/0+$/, "") + "e" + (`${n}`.length + e) : "0");
    return { says: wording(...values.map((value) => show(value, mark))), values, same: wording(...values.map(exactly)) };
  }

  const areSame = (answers) => new Set(answers.map((answer) => answer.same)).size === 1;

  // intervals.py
  const interval = (ends, mark) =>
    withNumbers((...shown) => message("interval", ...shown), exceeds(...ends) ? ends.reverse() : ends, mark);

  function readInterval(text, box) {
    const mark = box.decimal_mark;
    const bracketed = search("bracketed", text);
    if (bracketed) text = bracketed[1] + bracketed[2];
    const margin = search("margin", text);
    if (margin) {
      const [center, width] = readPair(margin[1], margin[2], box);
      return interval([add(center, negate(width)), add(center, width)], mark);
    }
    let refusal = new Refusal("not_interval", examples[mark].interval);
    const isNumber = !search("spaced_decimals", text) && !(attempt(() => readQuantity(text, box)) instanceof Refusal);
    if ((!bracketed || mark === ",") && isNumber) throw refusal;
    const readings = [];
    for (let place = 1; place < text.length; place++) {
      const gap = search("separator", text.slice(place));
      if (!gap || gap.index || text[place - 1] === " ") continue;
      for (const start of gap[0] === " -" ? [place + 1, place + 2] : [place + gap[0].length]) {
        const ends = attempt(() => readPair(text.slice(0, place), text.slice(start), box));
        if (!(ends instanceof Refusal)) readings.push(interval(ends, mark));
        else if (!["not_number", "separators"].includes(ends.name) && ["not_interval", "word"].includes(refusal.name)) refusal = ends;
      }
    }
    if (areSame(readings)) return readings[0];
    throw readings.length ? new Refusal("two_intervals") : refusal;
  }

  const stripNames = (text) => rewrite("interval", rewrite("lead", rewrite("interval", text)));

  function readPair(left, right, box) {
    const [first, second] = [readQuantity(left, box), readQuantity(right, box)];
    if (!first.power !== !second.power && first.n && second.n) throw new Refusal("one_end");
    return [first, second];
  }

  // p_values.py
  const [ZERO, ONE, LARGEST_BOUND] = [{ n: 0n, e: 0 }, { n: 1n, e: 0 }, { n: 1n, e: -3 }];
  const equals = (a, b) => !add(a, negate(b)).n;
  const tooLoose = ({ decimal_mark: mark }) => new Refusal("loose_bound", examples[mark].bound, examples[mark].bracket);
  const pValue = (name, ends, box) => ({
    ...withNumbers((...shown) => message(name, ...shown), ends, box.decimal_mark),
    values: [],
  });

  function tableBracket(low, high, box) {
    const areNeighbours = Object.values(grammar.table_columns).some((text) => {
      const columns = [ONE, ...text.split(" ").map((column) => readDigits(column, ".")), ZERO];
      return columns.slice(1).some((column, place) => equals(column, low) && equals(columns[place], high));
    });
    if (!areNeighbours) throw tooLoose(box);
    if (!low.n) return pValue("below", [high], box);
    return equals(high, ONE) ? pValue("above", [low], box) : pValue("between", [low, high], box);
  }

  function readBound(text, box) {
    const found = search("bound", text);
    if (!found) throw tooLoose(box);
    const value = readQuantity(found[2], box);
    if (found[1] === ">") return tableBracket(value, ONE, box);
    return value.n > 0n && !exceeds(value, LARGEST_BOUND) ? pValue("below", [value], box) : tableBracket(ZERO, value, box);
  }

  function readBracket(text, box) {
    const ends = attempt(() => readInterval(stripNames(rewrite("bracket", text)), box)).values;
    return ends && ends[0].n >= 0n && !exceeds(ends[1], ONE) ? tableBracket(...ends, box) : null;
  }

  // choices.py
  const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const bare = (text) => rewrite("ends", rewrite("choice", rewrite("ends", text)));
  const optionsOf = (box) => box.options.map((option) => bare(fold(rewrite("line", option))));
  const lettersOf = (box) => ALPHABET.slice(0, box.options.length || 26);

  function readSelection(text, box) {
    const own = ownWords(bare(text), box);
    if (own) return own;
    const letters = [...new Set(readLetters(bare(uncomment(text)), box))].sort();
    const known = lettersOf(box);
    const beyond = letters.find((letter) => !known.includes(letter));
    if (beyond) throw new Refusal("no_option", beyond, known.slice(-1));
    if (box.form === "choice" && letters.length > 1) throw new Refusal("one_choice");
    return letters.join(", ") || message("none");
  }

  function ownWords(text, box) {
    if (text.length === 1 && lettersOf(box).toLowerCase().includes(text)) return "";
    if (text === "none" && box.form === "select-all") return "";
    const options = optionsOf(box);
    const place = options.indexOf(text);
    return place >= 0 && place === options.lastIndexOf(text) ? ALPHABET[place] : "";
  }

  function readOne(text, box) {
    const own = ownWords(text, box);
    const found = search("choice", text);
    if (own || !found) return own;
    const [letter, words] = [found[1].toUpperCase(), bare(found[2] ?? "")];
    if (!found[2] || optionsOf(box)[ALPHABET.indexOf(letter)] === words) return letter;
    return box.form === "choice" && search("reason", words) && !search("hedge", words) ? letter : "";
  }

  function readLetters(text, box) {
    const several = box.form === "select-all";
    const known = lettersOf(box);
    const only = readOne(text, box);
    if (only) return [only];
    if (several && search("none", text)) return [];
    if (several && search("all", text) && box.options.length) return [...known];
    return text.split(pattern("list_separator")).flatMap((piece) => {
      const letter = readOne(bare(piece), box);
      if (letter) return [letter];
      const run = findAll("letter", piece).map((each) => each.toUpperCase());
      const distinct = new Set(run.filter((each) => known.includes(each)));
      if (search("letters", piece) && run.length && distinct.size === run.length) return run;
      const found = search("choice", text);
      if (!several && found && !search("hedge", text)) throw new Refusal("mismatch", found[1].toUpperCase());
      throw new Refusal(several ? "not_selection" : "not_choice", known.slice(-1));
    });
  }

  // reader.py
  const hasOptions = (box) => box.form === "choice" || box.form === "select-all";
  const tidy = (text) =>
    text.split(pattern("line_break")).map((line) => rewrite("line", line)).join("\n").replace(/^\n+|\n+$/g, "");

  function checkLength(text, limit) {
    if ([...text].length > limits[limit]) throw new Refusal("too_long", limits[limit]);
  }

  function readTyped(whole, box) {
    checkLength(whole, "text");
    if (box.form === "text") {
      const count = whole.match(/[^ \n]+/g).length;
      return { ...inWords(message(count === 1 ? "prose_one" : "prose", count)), same: whole };
    }
    if (whole.includes(grammar.marking)) throw new Refusal("marking");
    if (box.form === "word") return readWord(whole.split("\n"));
    let lines = whole.split("\n").map(fold).filter(Boolean);
    if (lines.every((line) => line[0] === "#") && !(lines.length && optionsOf(box).includes(rewrite("ends", lines[0])))) {
      throw new Refusal("only_comment");
    }
    if (lines.length > 1) lines = lines.map(uncomment).filter(Boolean).filter((line, place) => !place || !isRemark(line, box));
    let text = lines.join("; ");
    if (hasOptions(box)) {
      checkLength(text, "choice");
      return inWords(readSelection(text, box));
    }
    text = uncomment(text);
    checkLength(text, "number");
    return readNumeric(rewrite("numeric", rewrite("ends", text)), box);
  }

  function readWord(typed) {
    const lines = typed.map((line) => line.replace(pattern("spaced_comment"), "")).filter(Boolean);
    if (lines.length !== 1) throw new Refusal(lines.length ? "one_line" : "only_comment");
    checkLength(lines[0], "word");
    const text = rewrite("ends", rewrite("after_folding", rewrite("struck", lines[0])));
    if (!text) throw new Refusal("no_word");
    return inWords(message("quoted", text));
  }

  function isRemark(line, box) {
    if (search("digit", line) || findWord("doubt", line)) return false;
    if (!hasOptions(box)) return !(findWord("changer", line) || line.includes("%"));
    const isKnown = (letter) => lettersOf(box).toLowerCase().includes(letter);
    return !(
      findAll("lone_letter", line).some(isKnown) ||
      optionsOf(box).some((option) => line.includes(option)) ||
      findAll("letter", line).every(isKnown) ||
      search("none", line) ||
      search("all", line)
    );
  }

  function readNumeric(text, box) {
    const mark = box.decimal_mark;
    const [unit] = askedUnit(box);
    if (box.form === "p-value") text = rewrite("p_value", text);
    const doubt = findWord("doubt", removeSuffix(text, " " + unit));
    if (doubt) throw new Refusal("doubt", doubt);
    const isInterval = box.form === "interval";
    const rest = isInterval ? stripNames(text) : rewrite("lead", text);
    const word = findWord("name_changer", text.replace(rest, ""));
    if (word && !(unit + rest).includes(word)) throw new Refusal("word", word);
    if (isInterval) return readInterval(rest, box);
    if (box.form === "p-value") {
      const bracket = search("bracket_sign", rest) && readBracket(text, box);
      if (bracket) return bracket;
      if (/^[<>]/.test(rest)) return readBound(rest, box);
    }
    const value = attempt(() => readQuantity(rest, box));
    if (!(value instanceof Refusal)) return withNumbers(String, [box.form === "integer" ? withoutNoise(value) : value], mark);
    const cause = value.name === "not_number" && grammar.causes.find(([, sign]) => compiled(sign).test(rest));
    throw cause ? new Refusal(cause[0]) : value;
  }

  function readAnswer(text, box) {
    const whole = tidy(text);
    return whole ? attempt(() => readTyped(whole, box)) : null;
  }

  // cautions.py
  function warningAbout(value, typed, box) {
    const asked = (name) => Number(search(name, box.precision ?? "")?.[1] ?? 0);
    const [askedFigures, askedPlaces] = [asked("asked_figures"), asked("asked_places")];
    const digits = `${magnitude(value).n}`;
    const shown = show(value, box.decimal_mark);
    const grouped = `${digits.slice(0, -3)},${digits.slice(-3)}`;
    const mayBeDecimal = box.decimal_mark === "." && !value.e && /^\d{4,6}$/.test(digits) && typed.includes(grouped);
    if (mayBeDecimal && (askedPlaces || askedFigures === digits.length)) {
      return message("comma_groups", grouped, grouped.replace(",", "."));
    }
    if (box.form === "p-value" && !askedUnit(box)[1] && (value.n < 0n || exceeds(value, ONE))) {
      return message("not_probability");
    }
    if (box.form === "integer" && add(value, negate(truncate(value))).n) return message("not_whole", shown);
    const tooFew = (askedPlaces && -value.e < askedPlaces) || (value.n && digits.length < askedFigures);
    return tooFew ? message("few_digits", shown, box.precision) : "";
  }

  // labels.py
  const sheetPattern = (name, more = "") => compiled(grammar.sheet[name][0], grammar.sheet[name][1] + more);

  function splitLabel(line) {
    const found = sheetPattern("label").exec(line);
    if (!found) return null;
    const [whole, number, gap, letters, closing] = found;
    const end = closing.replace("：", ":").replace(/\]/g, ")").replace(/\*+$/, "").slice(-1);
    if (gap.includes(" ") && !/part/i.test(gap) && !end) return null;
    let rest = line.slice(whole.length);
    if (!end) rest = sheetPattern("sign_or_mark").test(rest) ? line : rest.trim().replace(sheetPattern("dash"), "");
    return { label: Number(number) + letters.toLowerCase(), rest: rest.trim(), end };
  }

  // lines.py, without the stray lines that the grader sends to a person.
  function isLabel({ label, rest, end }, starts) {
    if (end === ":") return true;
    if (!end && starts.some((start) => start?.end === ":") && sheetPattern("sentence").test(rest)) return false;
    const [stem, last] = [label.slice(0, -1), label.slice(-1)];
    const before = stem + String.fromCharCode(last.charCodeAt(0) - 1);
    return (/^\d+$/.test(stem) && last <= "h") || starts.some((start) => start?.label === before) || label.endsWith("aa");
  }

  function parseSheet(text, boxes = []) {
    const visible = text.replace(sheetPattern("invisible", "g"), "").replace(/\xa0/g, " ");
    const lines = visible.split(pattern("line_break")).map((line) => line.trim());
    const starts = lines.map(splitLabel);
    const sheet = { set: "", student: "", variant: "", answers: {} };
    const entries = [];
    lines.forEach((line, place) => {
      const [start, heading] = [starts[place], sheetPattern("heading").exec(line)];
      if (start && isLabel(start, starts)) {
        entries.push([start.label, [start.rest]]);
      } else if (sheetPattern("comment").test(line)) {
        const announced = sheetPattern("announcement").exec(line);
        if (announced) entries.push([announced[1], [/\[.*\]([^\]]*)$/.exec(line)?.[1] ?? ""]]);
      } else if (heading && !(entries.length && heading[2].includes(" "))) {
        sheet[heading[1].toLowerCase()] ||= heading[2].split(" #")[0].trim().replace(/^["']+|["']+$/g, "");
      } else if (entries.length && !sheetPattern("divider").test(line)) {
        entries[entries.length - 1][1].push(line.replace(/^\|(?: |$)/, ""));
      }
    });
    const given = {};
    for (const [label, typed] of entries) (given[label] ??= new Set()).add(typed.join("\n").trim());
    for (const [label, texts] of Object.entries(given)) {
      sheet.answers[label] = oneText([...texts].filter(Boolean), boxes.find((box) => box.label === label));
    }
    return sheet;
  }

  // Texts that read differently are all kept, joined by an "or" that shows the student that one must go.
  function oneText(texts, box) {
    const answers = box ? texts.map((text) => readAnswer(text, box)) : [];
    if (!answers.every((answer) => answer?.says) || !areSame(answers)) return texts.join(" or ");
    const lengths = answers.map((answer) => answer.says.length);
    return texts[lengths.indexOf(Math.max(...lengths))];
  }

  return {
    read(text, box) {
      const answer = readAnswer(text, box);
      if (!answer) return { state: "blank", says: message("blank"), warning: "" };
      if (answer instanceof Refusal) return { state: "unreadable", says: answer.message, warning: "" };
      const warning = answer.values.map((value) => warningAbout(value, text, box)).find(Boolean) ?? "";
      return { state: "read", says: answer.says, warning };
    },
    // Gives { set, student, variant, answers } from the text of answers.txt. The list of boxes may be left out.
    parseSheet,
    // A bar starts each further line, so that the sheet's reader takes none of them for a label or a comment.
    sheetText: (blank, typed) =>
      blank.replace(/^(\d+[a-z]{1,2}):$/gm, (line, label) => {
        const text = tidy(typed[label] ?? "");
        return text ? `${line} ${text.replace(/\n/g, "\n  | ")}` : line;
      }),
  };
})(READING_JSON);
