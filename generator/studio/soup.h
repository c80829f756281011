/* libsoup, opened only when the studio starts, so that no other command pays for loading it.
 * Once soup_open() has succeeded, soup.server_disconnect is soup_server_disconnect(), and so on. */
#pragma once

#include <libsoup/soup.h>

#include "base/report.h"

#define SOUP_FUNCTIONS(X)                                                                          \
    X(message_body_set_accumulate)                                                                 \
    X(message_body_append_bytes)                                                                   \
    X(message_headers_get_content_length)                                                          \
    X(message_headers_get_encoding)                                                                \
    X(message_headers_get_list)                                                                    \
    X(message_headers_replace)                                                                     \
    X(server_accept_iostream)                                                                      \
    X(server_add_early_handler)                                                                    \
    X(server_add_handler)                                                                          \
    X(server_disconnect)                                                                           \
    X(server_get_type)                                                                             \
    X(server_message_get_method)                                                                   \
    X(server_message_get_remote_address)                                                           \
    X(server_message_get_request_body)                                                             \
    X(server_message_get_request_headers)                                                          \
    X(server_message_get_response_body)                                                            \
    X(server_message_get_response_headers)                                                         \
    X(server_message_get_uri)                                                                      \
    X(server_message_pause)                                                                        \
    X(server_message_set_status)                                                                   \
    X(server_message_unpause)

typedef struct {
#define SOUP_MEMBER(name) __typeof__(soup_##name) *(name);
    SOUP_FUNCTIONS(SOUP_MEMBER)
#undef SOUP_MEMBER
} SoupFunctions;

extern SoupFunctions soup;

/* False, and an error at `blame`, if the library is missing or too old. */
bool soup_open(Span blame, Report *report);
