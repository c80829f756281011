/* libsoup, opened only when the studio starts, so that no other command pays for loading it.
 * Once soup_module is loaded, soup.server_disconnect is soup_server_disconnect(), and so on. */
#pragma once

#include <libsoup/soup.h>

#include "base/module.h"

#define SOUP_FUNCTIONS(X)                                                                          \
    X(soup, message_body_set_accumulate)                                                           \
    X(soup, message_body_append_bytes)                                                             \
    X(soup, message_headers_get_content_length)                                                    \
    X(soup, message_headers_get_encoding)                                                          \
    X(soup, message_headers_get_list)                                                              \
    X(soup, message_headers_replace)                                                               \
    X(soup, server_add_early_handler)                                                              \
    X(soup, server_add_handler)                                                                    \
    X(soup, server_disconnect)                                                                     \
    X(soup, server_get_listeners)                                                                  \
    X(soup, server_get_type)                                                                       \
    X(soup, server_listen)                                                                         \
    X(soup, server_message_get_method)                                                             \
    X(soup, server_message_get_socket)                                                             \
    X(soup, server_message_get_request_body)                                                       \
    X(soup, server_message_get_request_headers)                                                    \
    X(soup, server_message_get_response_body)                                                      \
    X(soup, server_message_get_response_headers)                                                   \
    X(soup, server_message_get_uri)                                                                \
    X(soup, server_message_pause)                                                                  \
    X(soup, server_message_set_status)                                                             \
    X(soup, server_message_unpause)

typedef struct {
    SOUP_FUNCTIONS(MODULE_POINTER)
} SoupFunctions;

extern SoupFunctions soup;
extern const Module soup_module;
