/* The face as a device that Home Assistant discovers over MQTT. */
#ifndef CLI_SERVE_HOME_ASSISTANT_H
#define CLI_SERVE_HOME_ASSISTANT_H

#include "service.h"

typedef struct home_device home_device;

/* Reads --mqtt and --name. The player need not be open until the loop runs. Free the device whatever the outcome. */
cli_status home_device_open(home_device **opened, service *served, const cli_arguments *arguments);
void home_device_free(home_device *device);

void home_device_tell_event(home_device *device, const char *line);

/* Call after each step. */
void home_device_update(home_device *device);

#endif
