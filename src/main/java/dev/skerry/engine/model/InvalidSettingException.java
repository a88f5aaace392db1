package dev.skerry.engine.model;

/** A world setting is outside its range. */
public final class InvalidSettingException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String setting;

    InvalidSettingException(String setting, String complaint) {
        super(setting + " " + complaint + ".");
        this.setting = setting;
    }

    /** The setting's name, as in {@link Settings}. */
    public String setting() {
        return setting;
    }
}
