#include "access.h"

#include <string.h>
#include <sys/socket.h>

#include "cli/input.h"

enum { DEFAULT_PORT = 7927, SHORTEST_TOKEN = 8, BACKLOG = 256 };

/* ---- Options ---- */

cli_status access_read_secret(const cli_arguments *arguments, const char *option, const char *variable, char **secret) {
    const char *path = cli_text(arguments, option);
    char cause[256];
    *secret = path ? cli_read_text(path, 1, cause, sizeof cause) : g_strdup(g_getenv(variable));
    g_unsetenv(variable);
    if (path && !*secret)
        return cli_fail(path, "%s", cause);
    if (*secret && *g_strstrip(*secret) == '\0')
        g_clear_pointer(secret, g_free);
    return path && !*secret ? cli_fail(path, "the file is empty") : CLI_DONE;
}

/* It must pass unchanged through a header and through an address. */
static cli_status check_token(const char *token) {
    bool is_right = strlen(token) >= SHORTEST_TOKEN;
    for (const char *at = token; *at; at++)
        is_right = is_right && (g_ascii_isalnum(*at) || strchr("-._~+/=", *at));
    return is_right
               ? CLI_DONE
               : cli_fail(NULL, "the token must be one word of at least %d letters, digits or -._~+/=", SHORTEST_TOKEN);
}

/* Without its port. NULL if it is none. */
static char *host_name_of(const char *host) {
    g_autoptr(GSocketConnectable) parsed = g_network_address_parse(host, 0, NULL);
    return parsed ? g_ascii_strdown(g_network_address_get_hostname(G_NETWORK_ADDRESS(parsed)), -1) : NULL;
}

/* As a browser writes it. NULL if it is none. */
static char *origin_of(const char *url) {
    g_autoptr(GUri) parsed = g_uri_parse(url, G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
    if (!parsed || !g_uri_get_host(parsed) || !*g_uri_get_host(parsed))
        return NULL;
    g_autofree char *origin = g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(parsed), NULL, g_uri_get_host(parsed),
                                         g_uri_get_port(parsed), "", NULL, NULL);
    const char *usual_port = g_str_has_prefix(origin, "https:") ? ":443" : ":80";
    size_t bytes = strlen(origin) - (g_str_has_suffix(origin, usual_port) ? strlen(usual_port) : 0);
    return g_ascii_strdown(origin, (gssize)bytes);
}

static cli_status read_list(GPtrArray *list, const cli_arguments *arguments, const char *option,
                            char *(*tidy)(const char *), const char *example) {
    const char *text = cli_text(arguments, option);
    g_auto(GStrv) items = g_strsplit_set(text ? text : "", ", ", -1);
    for (char **item = items; *item; item++) {
        char *tidied = **item && !strchr(*item, '*') ? tidy(*item) : NULL;
        if (tidied)
            g_ptr_array_add(list, tidied);
        else if (**item)
            return cli_misuse("--%s takes a list such as %s, not \"%s\"", option, example, *item);
    }
    return CLI_DONE;
}

/* ---- Listening ---- */

static bool is_this_machine_only(GInetAddress *address) {
    g_autofree char *text = g_inet_address_to_string(address);
    return strcmp(text, "127.0.0.1") == 0 || strcmp(text, "::1") == 0;
}

static cli_status listen_at(access_rules *rules, const char *given, const char *host, guint16 port) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GResolver) resolver = g_resolver_get_default();
    g_autolist(GInetAddress) found =
        g_resolver_lookup_by_name(resolver, strcmp(host, "localhost") == 0 ? "127.0.0.1" : host, NULL, &error);
    if (!found)
        return cli_fail(given, "cannot listen: %s", error->message);
    if (!rules->token && !is_this_machine_only(found->data))
        return cli_misuse("any address but 127.0.0.1 needs a token: give --token-file, or set SWARMFACE_TOKEN");
    g_autoptr(GSocketAddress) address = g_inet_socket_address_new(found->data, port);
    rules->listener =
        g_socket_new(g_socket_address_get_family(address), G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, &error);
    if (rules->listener)
        g_socket_set_listen_backlog(rules->listener, BACKLOG);
    if (!rules->listener || !g_socket_bind(rules->listener, address, TRUE, &error) ||
        !g_socket_listen(rules->listener, &error))
        return cli_fail(given, "cannot listen: %s", error->message);
    g_ptr_array_add(rules->hosts, g_ascii_strdown(host, -1));
    if (!is_this_machine_only(found->data)) {
        char *own = g_ascii_strdown(g_get_host_name(), -1);
        g_ptr_array_add(rules->hosts, own);
        g_ptr_array_add(rules->hosts, g_strconcat(own, ".local", NULL));
    }
    return CLI_DONE;
}

static cli_status start_listening(access_rules *rules, const char *given) {
    const char *port = given + (*given == ':');
    bool is_port_alone = strspn(port, "0123456789") == strlen(port);
    g_autofree char *text = is_port_alone ? g_strconcat("127.0.0.1:", port, NULL) : g_strdup(given);
    g_autoptr(GSocketConnectable) parsed = g_network_address_parse(text, DEFAULT_PORT, NULL);
    if (!parsed)
        return cli_misuse("--listen takes HOST:PORT, such as " ACCESS_DEFAULT_ADDRESS ", not \"%s\"", given);
    GNetworkAddress *address = G_NETWORK_ADDRESS(parsed);
    return listen_at(rules, text, g_network_address_get_hostname(address), g_network_address_get_port(address));
}

cli_status access_open(access_rules *rules, const cli_arguments *arguments) {
    *rules = (access_rules){.hosts = g_ptr_array_new_with_free_func(g_free),
                            .origins = g_ptr_array_new_with_free_func(g_free)};
    static const char *const own_names[] = {"localhost", "127.0.0.1", "::1"};
    for (size_t i = 0; i < G_N_ELEMENTS(own_names); i++)
        g_ptr_array_add(rules->hosts, g_strdup(own_names[i]));
    if (read_list(rules->hosts, arguments, "allow-host", host_name_of, "robot.lan,face.example.org") ||
        read_list(rules->origins, arguments, "allow-origin", origin_of, "http://localhost:5173,https://example.org"))
        return CLI_BAD_USAGE;
    if (access_read_secret(arguments, "token-file", "SWARMFACE_TOKEN", &rules->token) ||
        (rules->token && check_token(rules->token)))
        return CLI_BAD_INPUT;
    const char *given = cli_text(arguments, "listen");
    return start_listening(rules, given ? given : ACCESS_DEFAULT_ADDRESS);
}

void access_close(access_rules *rules) {
    g_clear_object(&rules->listener);
    g_clear_pointer(&rules->token, g_free);
    g_clear_pointer(&rules->hosts, g_ptr_array_unref);
    g_clear_pointer(&rules->origins, g_ptr_array_unref);
}

char *access_url(const access_rules *rules) {
    g_autoptr(GSocketAddress) address = g_socket_get_local_address(rules->listener, NULL);
    g_autofree char *text = g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(address));
    return g_strdup_printf("http://%s/", text);
}

/* ---- Requests ---- */

static bool is_listed(GPtrArray *list, const char *item) {
    return item && g_ptr_array_find_with_equal_func(list, item, g_str_equal, NULL);
}

/* A name that is not ours may be one that a hostile site has pointed at this machine. */
bool access_allows_host(const access_rules *rules, const char *host, int socket) {
    g_autofree char *name = host ? host_name_of(host) : NULL;
    if (is_listed(rules->hosts, name))
        return true;
    struct sockaddr_storage native;
    socklen_t bytes = sizeof native;
    if (!name || getsockname(socket, (struct sockaddr *)&native, &bytes) != 0)
        return false;
    g_autoptr(GSocketAddress) reached = g_socket_address_new_from_native(&native, bytes);
    g_autofree char *own = g_inet_address_to_string(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(reached)));
    g_autofree char *mapped = g_strconcat("::ffff:", name, NULL); /* as an IPv6 socket knows an IPv4 address */
    return strcmp(name, own) == 0 || strcmp(mapped, own) == 0;
}

/* Only browsers send an origin. Behind a proxy, our own page's is https. */
bool access_allows_origin(const access_rules *rules, const char *origin, const char *host) {
    if (!origin || is_listed(rules->origins, origin))
        return true;
    g_autofree char *plain = g_strconcat("http://", host, NULL), *secure = g_strconcat("https://", host, NULL);
    return g_ascii_strcasecmp(origin, plain) == 0 || g_ascii_strcasecmp(origin, secure) == 0;
}

/* Digests are compared, so the time that it takes tells nothing of the token. */
static bool is_token(const access_rules *rules, const char *given) {

    g_autofree char *ours = g_compute_checksum_for_string(G_CHECKSUM_SHA256, rules->token, -1);
    g_autofree char *theirs = g_compute_checksum_for_string(G_CHECKSUM_SHA256, given, -1);
    return strcmp(ours, theirs) == 0;
}

bool access_allows_token(const access_rules *rules, const char *authorization, const char *from_query) {
    static const char scheme[] = "Bearer ";
    if (!rules->token)
        return true;
    if (authorization && g_ascii_strncasecmp(authorization, scheme, strlen(scheme)) == 0)
        return is_token(rules, authorization + strlen(scheme));
    /* An address turns "+" into a space. */
    g_autofree char *restored = from_query ? g_strdelimit(g_strdup(from_query), " ", '+') : NULL;
    return restored && is_token(rules, restored);
}
