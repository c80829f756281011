#include "studio/guard.h"

#include <string.h>

enum { MOST_BODY_BYTES = 1 << 20, MOST_QUERY_BYTES = 32 << 10, HTTP_PORT = 80 };

#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "                   \
    "img-src 'self' blob:; connect-src 'self'; frame-src 'self'; base-uri 'none'; "                \
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

/* For a file that a job makes, which may hold a user's text: inline styles, and no scripts. */
#define OUTPUT_POLICY                                                                              \
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "              \
    "form-action 'none'; frame-ancestors 'self'"

static bool is_own_address(const char *given, const char *scheme, int port) {
    static const char *const names[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *bare = g_strconcat(scheme, names[i], NULL);
        g_autofree char *whole = g_strdup_printf("%s:%d", bare, port);
        if (g_ascii_strcasecmp(given, whole) == 0 ||
            (port == HTTP_PORT && g_ascii_strcasecmp(given, bare) == 0))
            return true;
    }
    return false;
}

/* A link from another site may lead to the page itself, which does nothing until it is shown. */
static bool is_cross_site(SoupMessageHeaders *headers, const char *path, int port) {
    const char *origin = soup.message_headers_get_list(headers, "Origin");
    const char *site = soup.message_headers_get_list(headers, "Sec-Fetch-Site");
    if (origin && !is_own_address(origin, "http://", port))
        return true;
    return site && !g_str_equal(site, "same-origin") && !g_str_equal(site, "none") &&
           !g_str_equal(path, "/");
}

Reply guard_request(SoupServerMessage *message, int port) {
    SoupMessageHeaders *headers = soup.server_message_get_request_headers(message);
    const char *host = soup.message_headers_get_list(headers, "Host");
    const char *method = soup.server_message_get_method(message);
    GUri *address = soup.server_message_get_uri(message);
    const char *query = g_uri_get_query(address);
    if (!host || !is_own_address(host, "", port))
        return reply_refusal(HTTP_FORBIDDEN, "the studio answers only as http://127.0.0.1:%d/",
                             port);
    if (is_cross_site(headers, g_uri_get_path(address), port))
        return reply_refusal(HTTP_FORBIDDEN, "the studio answers only its own page");
    if (!g_strv_contains((const char *[]){"GET", "HEAD", "POST", NULL}, method))
        return reply_refusal(HTTP_BAD_METHOD, "the studio takes GET, HEAD and POST");
    if (soup.message_headers_get_encoding(headers) == SOUP_ENCODING_CHUNKED)
        return reply_refusal(HTTP_LENGTH_REQUIRED, "a request must give its Content-Length");
    if (soup.message_headers_get_content_length(headers) > MOST_BODY_BYTES)
        return reply_refusal(HTTP_TOO_LARGE, "this request is over the limit of 1 MB");
    if (query && strlen(query) > MOST_QUERY_BYTES)
        return reply_refusal(HTTP_ADDRESS_TOO_LONG,
                             "this address is over the limit of 32 kB; send it with POST");
    return (Reply){0};
}

static void name_file(SoupMessageHeaders *headers, const char *name) {
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    g_autofree char *value = g_strconcat("inline; filename*=UTF-8''", escaped, NULL);
    soup.message_headers_replace(headers, "Content-Disposition", value);
}

void guard_respond(SoupServerMessage *message, const Reply *reply) {
    SoupMessageHeaders *headers = soup.server_message_get_response_headers(message);
    const char *const fields[][2] = {
        {"Content-Type", reply_type(reply)},
        {"Content-Security-Policy", reply->from_job ? OUTPUT_POLICY : PAGE_POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", "no-cache"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        soup.message_headers_replace(headers, fields[i][0], fields[i][1]);
    if (reply->from_job && reply->name)
        name_file(headers, reply->name);
    if (reply->status == HTTP_BAD_METHOD)
        soup.message_headers_replace(headers, "Allow", "GET, HEAD, POST");
    soup.server_message_set_status(message, reply->status, NULL);
    if (g_bytes_get_size(reply->body) > 0)
        soup.message_body_append_bytes(soup.server_message_get_response_body(message), reply->body);
}
