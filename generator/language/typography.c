#include "language/typography.h"

#include <string.h>

enum { NO_BREAK = 0xA0, NARROW_NO_BREAK = 0x202F, APOSTROPHE = 0x2019, LONGEST_MOVE = 80 };
enum { ENGLISH_OPENING = 0x201C, ENGLISH_CLOSING = 0x201D };

/* A run of text is worked on whole, since a mark and its word may differ in style. */
typedef struct {
    gunichar character;
    guint piece; /* the one that it belongs to */
    bool fixed;
} Letter;

static gunichar letter_at(const GArray *letters, guint i) {
    return i < letters->len ? g_array_index(letters, Letter, i).character : ' ';
}

static bool is_among(gunichar character, const char *set) {
    return g_utf8_strchr(set, -1, character) != NULL;
}

static void add_letters(GArray *letters, const char *text, guint piece, bool fixed) {
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        g_array_append_vals(letters, &(Letter){g_utf8_get_char(at), piece, fixed}, 1);
}

static gunichar quote_mark(const Node *quotes, int depth, bool closing) {
    guint pair = depth % 2 && node_count(quotes) == 4 ? 2 : 0;
    return g_utf8_get_char(node_at(quotes, pair + closing)->value.text);
}

static void change_quotes(GArray *letters, const Node *quotes) {
    int depth = 0;
    bool may_open = true;
    for (guint i = 0; quotes && i < letters->len; i++) {
        Letter *letter = &g_array_index(letters, Letter, i);
        gunichar mark = letter->fixed ? 'x' : letter->character;
        bool english = mark == ENGLISH_OPENING || mark == ENGLISH_CLOSING || mark == '"';
        bool word_follows = !g_unichar_isspace(letter_at(letters, i + 1)) &&
                            !is_among(letter_at(letters, i + 1), ",;:!?)");
        bool opens = english ? may_open && (word_follows || depth == 0)
                             : mark == quote_mark(quotes, 0, false);
        if (opens)
            letter->character = quote_mark(quotes, depth++, false);
        else if (depth > 0 && (english || mark == quote_mark(quotes, 0, true)))
            letter->character = quote_mark(quotes, --depth, true);
        else if (mark == '\'' && i > 0 && g_unichar_isalpha(letter_at(letters, i - 1)))
            letter->character = APOSTROPHE;
        may_open = opens || g_unichar_isspace(mark) || is_among(mark, "([’'—–/");
    }
}

/* The space that goes with a mark of punctuation, or 0. */
static gunichar space_for(const Node *spaces, Letter letter) {
    for (guint i = 0; !letter.fixed && i < node_count(spaces); i++) {
        const Node *rule = node_at(spaces, i);
        if (g_utf8_get_char(rule->key.text) == letter.character)
            return g_ascii_strcasecmp(rule->value.text, "narrow") ? NO_BREAK : NARROW_NO_BREAK;
    }
    return 0;
}

/* Whether the word that ends before `end` is a move, whose ! or ? is a comment on it. */
static bool follows_move(const GArray *letters, guint end) {
    guint start = end;
    while (start > 0 && end - start < LONGEST_MOVE &&
           !g_unichar_isspace(letter_at(letters, start - 1)))
        start--;
    g_autoptr(GString) word = g_string_new("");
    for (guint i = start; i < end; i++)
        g_string_append_unichar(word, letter_at(letters, i));
    return g_regex_match_simple("[a-z][0-9]+[-–x][a-z]+[0-9]+$", word->str, G_REGEX_CASELESS, 0);
}

/* A mark inside a word, as in 12:30 or an address, is not punctuation. */
static bool wants_space_before(const GArray *letters, guint i) {
    gunichar mark = letter_at(letters, i);
    gunichar before = letter_at(letters, i - 1);
    gunichar after = letter_at(letters, i + 1);
    if (i == 0 || before == '\n')
        return false;
    if (!is_among(mark, ":;!?%"))
        return true;
    if (!g_unichar_isspace(after) && !is_among(after, "!?.,…)]»”’") &&
        !g_array_index(letters, Letter, i + 1).fixed)
        return false;
    return !is_among(before, "!?([") && !(is_among(mark, "!?") && follows_move(letters, i));
}

static GArray *add_spaces(const GArray *letters, const Language *language) {
    const Node *before = language_get(language, "space-before");
    const Node *after = language_get(language, "space-after");
    GArray *spaced = g_array_sized_new(FALSE, FALSE, sizeof(Letter), letters->len);
    for (guint i = 0; i < letters->len; i++) {
        Letter letter = g_array_index(letters, Letter, i);
        gunichar space = space_for(before, letter);
        if (space && wants_space_before(letters, i)) {
            Letter *last = &g_array_index(spaced, Letter, spaced->len - 1);
            if (g_unichar_isspace(last->character) && !last->fixed)
                last->character = space;
            else
                g_array_append_vals(spaced, &(Letter){space, letter.piece, false}, 1);
        }
        g_array_append_val(spaced, letter);
        space = space_for(after, letter);
        if (space && i + 1 < letters->len) {
            g_array_append_vals(spaced, &(Letter){space, letter.piece, false}, 1);
            i += is_among(letter_at(letters, i + 1), " \u00A0\u202F");
        }
    }
    return spaced;
}

/* The text of one piece, which begins at `*next`. */
static char *take_piece(const GArray *letters, guint piece, guint *next) {
    GString *text = g_string_new("");
    for (; *next < letters->len && g_array_index(letters, Letter, *next).piece == piece; ++*next)
        g_string_append_unichar(text, letter_at(letters, *next));
    return g_string_free(text, FALSE);
}

void typography_of_pieces(const Language *language, TextPiece *pieces, guint count) {
    g_autoptr(GArray) letters = g_array_new(FALSE, FALSE, sizeof(Letter));
    for (guint i = 0; i < count; i++)
        add_letters(letters, *pieces[i].text, i, pieces[i].fixed);
    change_quotes(letters, language_get(language, "quotes"));
    g_autoptr(GArray) spaced = add_spaces(letters, language);
    for (guint i = 0, next = 0; i < count; i++) {
        g_free(*pieces[i].text);
        *pieces[i].text = take_piece(spaced, i, &next);
    }
}

char *typography_of_text(const Language *language, const char *text) {
    char *valid = g_utf8_make_valid(text, -1);
    typography_of_pieces(language, &(TextPiece){&valid, false}, 1);
    return valid;
}

char *typography_curl(const char *plain) {
    if (!plain)
        return NULL;
    GString *text = g_string_new("");
    bool may_open = true;
    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        gunichar mark = g_utf8_get_char(at);
        if (mark == '"')
            g_string_append(text, may_open ? "“" : "”");
        else if (mark == '\'')
            g_string_append(text, may_open ? "‘" : "’");
        else
            g_string_append_unichar(text, mark);
        may_open = g_unichar_isspace(mark) || is_among(mark, may_open ? "([—–'\"" : "([—–");
    }
    return g_string_free(text, FALSE);
}
