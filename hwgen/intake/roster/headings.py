"""What people and systems call the columns that name a student. Within a list, the first that is there wins."""

CANVAS_NUMBER = ("Student SIS ID",)
NUMBER = (
    *CANVAS_NUMBER,
    *("SIS User ID", "Student ID", "Student Number", "Student No", "Student ID Number", "Student #", "SID"),
    *("OrgDefinedId", "ID number", "ID No", "SIS ID", "UID", "UIN", "PUID", "EMPLID", "Banner ID", "University ID"),
    *("Campus ID", "Roll Number", "Roll No", "Registration Number", "Reg No", "Matriculation Number", "Matric No"),
    *("Matrikelnummer", "ID-Nummer", "Studentnummer", "Numéro d'identification", "Número de ID", "Matrícula"),
)
ID = ("ID", "User ID")
LOGIN = (
    *("SIS Login ID", "Username", "Login", "Login ID", "NetID", "User"),
    *("Anmeldename", "Nom d'utilisateur", "Nombre de usuario"),
)
EMAIL = (
    *("Email", "Email address", "Student email", "School email", "University email", "Mail"),
    *("E-Mail-Adresse", "Adresse de courriel", "Adresse e-mail", "Courriel", "Dirección de correo", "Correo"),
    *("Correo electrónico", "Dirección de correo electrónico", "Endereço de email", "E-mailadres"),
)
NAME = (
    *("Full name", "Student name", "Name", "Student", "Display name", "Sortable name"),
    *("Vollständiger Name", "Nom complet", "Nombre completo", "Nom", "Nombre", "Naam"),
)
GIVEN = ("First name", "Given name", "Given names", "First", "Forename", "Vorname", "Prénom", "Nombre", "Voornaam")
FAMILY = (
    *("Last name", "Family name", "Surname", "Last", "Nachname", "Nom de famille", "Apellido(s)", "Apellido"),
    *("Achternaam", "Nom", "Name"),
)
SECTION = ("Section", "Sections", "Section name", "Groups", "Group", "Lab", "Tutorial", "Gruppen", "Groupes", "Grupos")
ROLE = ("Role", "Roles", "Course role")
PARTICIPANT = ("Identifier", "Identifiant", "Identificador")
SUBMITTED = (
    "Last modified (submission)",
    "Zuletzt geändert (Abgabe)",
    "Dernière modification (travail remis)",
    "Última modificación (entrega)",
)

ALL = (*NUMBER, *ID, *LOGIN, *EMAIL, *NAME, *GIVEN, *FAMILY, *SECTION, *ROLE, *PARTICIPANT)
