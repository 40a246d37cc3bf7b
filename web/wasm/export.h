/* How the C in this folder meets JavaScript. */
#ifndef WEB_EXPORT_H
#define WEB_EXPORT_H

#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))

#endif
