/** Something that whoever hosts the bot must put right. It is printed as one line, without a stack trace. */
export class StartupError extends Error {}
