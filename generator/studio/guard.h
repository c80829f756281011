/* Which requests the studio accepts, and the security headers of its responses.
 *
 * Any web site can make a browser send requests to this machine. The Host header reveals those
 * sent to a foreign name, and Origin and Sec-Fetch-Site those sent by a foreign page. */
#pragma once

#include "studio/reply.h"
#include "studio/soup.h"

/* Checks a request's headers. The status is 0 if it is accepted. */
Reply guard_request(SoupServerMessage *message, int port);

/* Makes the reply the message's response, with the security headers. */
void guard_respond(SoupServerMessage *message, const Reply *reply);
