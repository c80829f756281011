/* Whom the studio answers, and what it lets a browser do with the answers.
 *
 * Any web site can make a browser send requests to this machine. The Host header tells those that
 * come by a foreign name, and Origin and Sec-Fetch-Site those that come from a foreign page. */
#pragma once

#include "studio/reply.h"
#include "studio/soup.h"

/* Judges a request by its headers. The status is 0 if it may go on. */
Reply guard_request(SoupServerMessage *message, int port);

/* Makes the reply the message's response, with the headers that confine it. */
void guard_respond(SoupServerMessage *message, const Reply *reply);
